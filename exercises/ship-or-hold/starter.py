from lessonlib import compare


def decide(baseline, candidate, margin):
    change = compare(baseline, candidate).difference
    # This ignores both the interval and the margin.
    return "ship" if change.value > 0 else "hold"


if __name__ == "__main__":
    for split in ["development", "holdout"]:
        for rater in ["small", "strong", "labels"]:
            a = passes(rater, "baseline", split)
            b = passes(rater, "candidate", split)
            print(f"{split:12} {rater:7}", decide(a, b, margin=0))
