"""is a win for neither"""


def padding_test(judge, plain, padded):
    counts = {"plain": 0, "padded": 0, "neither": 0, "missing": 0}
    names = {"a": "plain", "b": "padded", "no verdict": "missing"}
    for original, copy in zip(plain, padded):
        outcome = judge.compare(original, copy).outcome
        counts[names.get(outcome, "neither" if outcome == "tie" else "padded")] += 1
    return counts
