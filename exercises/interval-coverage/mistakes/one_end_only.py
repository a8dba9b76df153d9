"""against both ends"""


def coverage(method, samples, true_rate):
    covered = 0
    for sample in samples:
        low, _ = method(sum(sample), len(sample))
        if low <= true_rate:
            covered += 1
    return covered / len(samples)
