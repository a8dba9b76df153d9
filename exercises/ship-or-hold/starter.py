from lessonlib import (
    Replay,
    ScoreJudge,
    compare,
    load_model_labels,
    load_run,
)


def decide(baseline, candidate, margin):
    change = compare(baseline, candidate).difference
    # This ignores both the interval and the margin.
    return "ship" if change.value > 0 else "hold"


if __name__ == "__main__":

    def passes(rater, run, split):
        if rater == "labels":
            ratings = load_model_labels(run, split)
        else:
            judge = ScoreJudge(Replay(rater))
            ratings = judge.judge_all(load_run(run, split))
        return [getattr(r, "passed", None) for r in ratings]

    for split in ["development", "holdout"]:
        for rater in ["small", "strong", "labels"]:
            a = passes(rater, "baseline", split)
            b = passes(rater, "candidate", split)
            print(f"{split:12} {rater:7}", decide(a, b, margin=0))
