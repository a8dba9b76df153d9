"""so chance is 1. Return `None`."""


def chance_agreement(first, second):
    matches = sum(first.count(r) * second.count(r) for r in set(first))
    return matches / len(first) ** 2


def kappa(first, second):
    observed = sum(a == b for a, b in zip(first, second)) / len(first)
    chance = chance_agreement(first, second)
    if chance == 1:
        return 1.0
    return (observed - chance) / (1 - chance)
