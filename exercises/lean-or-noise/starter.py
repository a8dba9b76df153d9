from math import comb

from lessonlib import PairwiseJudge, Replay, load_run


def chance_of_split(to_first, to_second):
    n = to_first + to_second
    # Count the ways for n tosses to split at least this unevenly.
    return 1.0


if __name__ == "__main__":
    baseline = load_run("baseline", "development")
    candidate = load_run("candidate", "development")
    for name in ["strong", "small"]:
        judge = PairwiseJudge(Replay(name))
        counts = judge.compare_all(baseline, candidate).counts
        split = counts["flip to first"], counts["flip to second"]
        print(name, split, f"p = {chance_of_split(*split):.2g}")
