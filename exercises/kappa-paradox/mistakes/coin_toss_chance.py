"""Work out chance from that share"""


def forecast(tpr, tnr, good):
    bad = 1 - good
    observed = good * tpr + bad * tnr
    chance = 0.5
    return observed, (observed - chance) / (1 - chance)
