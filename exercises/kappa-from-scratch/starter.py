from lessonlib import Replay, ScoreJudge, load_model_labels, load_run


def chance_agreement(first, second):
    return 0.0


def kappa(first, second):
    return 0.0


if __name__ == "__main__":
    labels = load_model_labels("mixed")
    judged = ScoreJudge(Replay("strong")).judge_all(load_run("mixed"))
    for view in ["passed", "score"]:
        first = [getattr(label, view) for label in labels]
        second = [getattr(verdict, view) for verdict in judged]
        chance = chance_agreement(first, second)
        value = kappa(first, second)
        print(f"{view:7} chance {chance:.2f}  kappa {value:.2f}")
