from collections import Counter

from lessonlib import PairwiseJudge, Replay, load_run


def outcome(one, other):
    if one is None or other is None:
        return "no verdict"
    if one == other:
        return one
    if one == "tie" or other == "tie":
        return "flip with tie"
    return "flip to first" if one == "a" else "flip to second"


if __name__ == "__main__":
    baseline = load_run("baseline", "development")
    candidate = load_run("candidate", "development")
    judge = PairwiseJudge(Replay("strong"))
    pairs = judge.compare_all(baseline, candidate).pairs
    counts = Counter(outcome(*pair.choices) for pair in pairs)
    for name, count in counts.most_common():
        print(count, name)
