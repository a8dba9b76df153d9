from lessonlib import compare


def decide(baseline, candidate, margin):
    change = compare(baseline, candidate).difference
    if change.low > -margin:
        return "ship"
    return "hold" if change.high < -margin else "not enough data"


if __name__ == "__main__":
    for split in ["development", "holdout"]:
        for rater in ["small", "strong", "labels"]:
            a = passes(rater, "baseline", split)
            b = passes(rater, "candidate", split)
            print(f"{split:12} {rater:7}", decide(a, b, margin=0))
