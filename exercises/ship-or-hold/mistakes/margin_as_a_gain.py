"""Compare both ends with `-margin`."""

from lessonlib import (
    compare,
)


def decide(baseline, candidate, margin):
    change = compare(baseline, candidate).difference
    if change.low > margin:
        return "ship"
    return "hold" if change.high < margin else "not enough data"
