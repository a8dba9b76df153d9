from lessonlib import Replay, ScoreJudge, load_model_labels, load_run


def tpr_and_tnr(good, passed):
    return None, None


def same_verdict_baseline(good):
    return None


def passes(judgments):
    return [getattr(verdict, "passed", None) for verdict in judgments]


def show(rate):
    return "None" if rate is None else f"{rate:.2f}"


if __name__ == "__main__":
    judge = ScoreJudge(Replay("strong"))
    for run in ["mixed", "baseline", "frontier"]:
        good = passes(load_model_labels(run, "development"))
        passed = passes(judge.judge_all(load_run(run, "development")))
        tpr, tnr = map(show, tpr_and_tnr(good, passed))
        same = show(same_verdict_baseline(good))
        print(f"{run:9} TPR {tpr}  TNR {tnr}  same verdict {same}")
