"""Write this one yourself"""

from lessonlib import compare


def count_moves(before, after):
    change = compare(before, after)
    return change.up, change.down, change.changed.missing
