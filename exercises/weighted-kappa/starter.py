from lessonlib import Replay, ScoreJudge, load_model_labels, load_run


def weighted_kappa(first, second, power):
    # The mean cost of the real pairs, and of all possible pairs.
    return 0.0


if __name__ == "__main__":
    judged = ScoreJudge(Replay("strong")).judge_all(load_run("mixed"))
    first = [label.score for label in load_model_labels("mixed")]
    second = [verdict.score for verdict in judged]
    for name, power in [("linear", 1), ("quadratic", 2)]:
        print(f"{name:10}{weighted_kappa(first, second, power):.2f}")
