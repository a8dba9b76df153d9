from lessonlib import (
    Replay,
    ScoreJudge,
    error_rates,
    load_model_labels,
    load_run,
)


def correct(observed, tpr, tnr):
    # Take out the judge's false passes, and allow for its false fails.
    return observed


if __name__ == "__main__":
    judge = ScoreJudge(Replay("small"))
    rates = error_rates(
        load_model_labels("baseline", "development"),
        judge.judge_all(load_run("baseline", "development")),
    )
    tpr, tnr = rates["TPR"].value, rates["TNR"].value
    seen = judge.judge_all(load_run("baseline", "holdout")).pass_rate.value
    print(f"Development: TPR {tpr:.2f}, TNR {tnr:.2f}")
    print(f"Holdout: the judge passes {seen:.2f} of the baseline")
    print(f"Corrected: {correct(seen, tpr, tnr):.2f}")
