"""repeats included"""


def weighted_kappa(first, second, power):
    real = [abs(a - b) ** power for a, b in zip(first, second)]
    possible = [abs(a - b) ** power for a in set(first) for b in set(second)]
    observed = sum(real) / len(real)
    by_chance = sum(possible) / len(possible)
    return 1 - observed / by_chance if by_chance else None
