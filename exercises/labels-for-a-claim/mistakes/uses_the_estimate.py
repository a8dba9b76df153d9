"""the low end of the interval reaches"""

import math

from lessonlib import wilson


def bad_needed(bar, misses):
    n = misses + 1
    while wilson(n - misses, n).value < bar:
        n += 1
    return n


def labels_to_plan(bar, misses, share_bad):
    return math.ceil(bad_needed(bar, misses) / share_bad)
