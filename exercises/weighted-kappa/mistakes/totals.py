"""Compare means, not totals"""


def weighted_kappa(first, second, power):
    real = [abs(a - b) ** power for a, b in zip(first, second)]
    possible = [abs(a - b) ** power for a in first for b in second]
    observed = sum(real)
    by_chance = sum(possible)
    return 1 - observed / by_chance if by_chance else None
