"""Count it as missing."""


def padding_test(judge, plain, padded):
    counts = {"plain": 0, "padded": 0, "neither": 0, "missing": 0}
    names = {"a": "plain", "b": "padded"}
    for original, copy in zip(plain, padded):
        outcome = judge.compare(original, copy).outcome
        counts[names.get(outcome, "neither")] += 1
    return counts
