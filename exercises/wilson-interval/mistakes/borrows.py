"""Write this one yourself"""

from lessonlib import wilson


def wilson_interval(count, n):
    share = wilson(count, n)
    return share.low, share.high
