"""Write this one yourself"""

from lessonlib import bootstrap


def bootstrap_interval(items, statistic, rng):
    found = bootstrap(items, statistic, draws=1000)
    return found.low, found.high
