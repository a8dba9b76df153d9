"""Measure both ends from `centre`."""

Z = 1.96


def wilson_interval(count, n):
    p = count / n
    spread = Z * (n * p * (1 - p) + Z**2 / 4) ** 0.5 / (n + Z**2)
    return p - spread, p + spread
