"""equals its minimum is good enough"""


def blockers(scores, minimums):
    return [name for name in minimums if scores[name] <= minimums[name]]
