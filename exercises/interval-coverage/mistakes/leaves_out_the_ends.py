"""exactly on an end counts"""


def coverage(method, samples, true_rate):
    covered = 0
    for sample in samples:
        low, high = method(sum(sample), len(sample))
        if low < true_rate < high:
            covered += 1
    return covered / len(samples)
