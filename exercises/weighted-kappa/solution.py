from lessonlib import Replay, ScoreJudge, load_model_labels, load_run


def weighted_kappa(first, second, power):
    real = [abs(a - b) ** power for a, b in zip(first, second)]
    possible = [abs(a - b) ** power for a in first for b in second]
    observed = sum(real) / len(real)
    by_chance = sum(possible) / len(possible)
    return 1 - observed / by_chance if by_chance else None


if __name__ == "__main__":
    judged = ScoreJudge(Replay("strong")).judge_all(load_run("mixed"))
    first = [label.score for label in load_model_labels("mixed")]
    second = [verdict.score for verdict in judged]
    for name, power in [("linear", 1), ("quadratic", 2)]:
        print(f"{name:10}{weighted_kappa(first, second, power):.2f}")
