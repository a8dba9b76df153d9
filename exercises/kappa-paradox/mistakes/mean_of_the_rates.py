"""The TPR applies to the good share"""


def forecast(tpr, tnr, good):
    bad = 1 - good
    observed = (tpr + tnr) / 2
    passed = good * tpr + bad * (1 - tnr)
    chance = good * passed + bad * (1 - passed)
    return observed, (observed - chance) / (1 - chance)
