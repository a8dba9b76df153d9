from collections import Counter

from lessonlib import PairwiseJudge, Replay, load_run


def outcome(one, other):
    # This trusts the first order alone. Use both.
    return one


if __name__ == "__main__":
    baseline = load_run("baseline", "development")
    candidate = load_run("candidate", "development")
    judge = PairwiseJudge(Replay("strong"))
    pairs = judge.compare_all(baseline, candidate).pairs
    counts = Counter(outcome(*pair.choices) for pair in pairs)
    for name, count in counts.most_common():
        print(count, name)
