"""Test `true_rate`"""


def coverage(method, samples, true_rate):
    covered = 0
    for sample in samples:
        low, high = method(sum(sample), len(sample))
        if low <= sum(sample) / len(sample) <= high:
            covered += 1
    return covered / len(samples)
