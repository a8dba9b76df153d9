"""Drop it from all three lists"""

from lessonlib import (
    cohen_kappa,
)


def kappa(first, second):
    # Few draws, because the interval isn't used.
    return cohen_kappa(first, second, draws=40).value


def against_ceiling(first, second, judge):
    ceiling = kappa(first, second)
    reached = (kappa(judge, first) + kappa(judge, second)) / 2
    return ceiling, reached
