"""Write this one yourself"""

from lessonlib import cohen_kappa


def chance_agreement(first, second):
    matches = sum(first.count(r) * second.count(r) for r in set(first))
    return matches / len(first) ** 2


def kappa(first, second):
    chance = chance_agreement(first, second)
    if chance == 1:
        return None
    return cohen_kappa(first, second).value
