"""This judge chose the padded copy both times."""


def padding_test(judge, plain, padded):
    counts = {"plain": 0, "padded": 0, "neither": 0, "missing": 0}
    names = {"a": "plain", "b": "padded", "no verdict": "missing"}
    for original, copy in zip(plain, padded):
        outcome = judge.compare(copy, original).outcome
        counts[names.get(outcome, "neither")] += 1
    return counts
