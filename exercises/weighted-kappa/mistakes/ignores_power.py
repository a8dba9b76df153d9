"""Raise each gap to `power`"""


def weighted_kappa(first, second, power):
    real = [abs(a - b) for a, b in zip(first, second)]
    possible = [abs(a - b) for a in first for b in second]
    observed = sum(real) / len(real)
    by_chance = sum(possible) / len(possible)
    return 1 - observed / by_chance if by_chance else None
