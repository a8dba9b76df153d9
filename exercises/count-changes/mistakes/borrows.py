"""Write this one yourself"""

from lessonlib import compare


def count_changes(baseline, candidate):
    found = compare(baseline, candidate)
    return found.up, found.down, found.difference.n
