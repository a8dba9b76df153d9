"""Round up to a whole label"""

from lessonlib import wilson


def bad_needed(bar, misses):
    n = misses + 1
    while wilson(n - misses, n).low < bar:
        n += 1
    return n


def labels_to_plan(bar, misses, share_bad):
    return int(bad_needed(bar, misses) / share_bad)
