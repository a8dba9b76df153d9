"""With its false passes"""


def forecast(tpr, tnr, good):
    bad = 1 - good
    observed = good * tpr + bad * tnr
    passed = good * tpr
    chance = good * passed + bad * (1 - passed)
    return observed, (observed - chance) / (1 - chance)
