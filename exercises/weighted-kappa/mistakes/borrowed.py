"""Write this one yourself"""

from lessonlib import cohen_kappa


def weighted_kappa(first, second, power):
    weights = "linear" if power == 1 else "quadratic"
    return cohen_kappa(first, second, weights=weights).value
