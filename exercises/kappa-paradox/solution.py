from lessonlib import (
    ScoreJudge,
    error_rates,
    load_model_labels,
    load_run,
)


def forecast(tpr, tnr, good):
    bad = 1 - good
    observed = good * tpr + bad * tnr
    passed = good * tpr + bad * (1 - tnr)
    chance = good * passed + bad * (1 - passed)
    return observed, (observed - chance) / (1 - chance)


if __name__ == "__main__":
    run = "baseline", "development"
    judged = ScoreJudge().judge_all(load_run(*run))
    rates = error_rates(load_model_labels(*run), judged)
    tpr, tnr = rates["TPR"].value, rates["TNR"].value
    print(f"Strong judge, baseline run: TPR {tpr:.2f}, TNR {tnr:.2f}")
    for good in [0.02, 0.1, 0.5, 0.9, 0.98]:
        agree, kappa = forecast(tpr, tnr, good)
        print(f"{good:4.0%} good: agreement {agree:.2f}, kappa {kappa:.2f}")
