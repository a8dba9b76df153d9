"""Decide from its ends"""

from lessonlib import (
    wilson,
)


def go_or_no_go(cases, bar):
    caught = {}
    for name, good, passed in cases:
        caught.setdefault(name, [])
        if not good:
            caught[name].append(not passed)

    decisions = {}
    for name, results in caught.items():
        tnr = wilson(sum(results), len(results))
        if results and tnr.value >= bar:
            decisions[name] = "go"
        elif results and tnr.high < bar:
            decisions[name] = "no-go"
        else:
            decisions[name] = "not enough data"
    return decisions
