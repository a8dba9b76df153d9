"""so it settles nothing"""

from lessonlib import (
    compare,
)


def decide(baseline, candidate, margin):
    change = compare(baseline, candidate).difference
    return "ship" if change.high > -margin else "hold"
