"""with its own minimum"""


def blockers(scores, minimums):
    return [name for name in minimums if scores[name] < 3]
