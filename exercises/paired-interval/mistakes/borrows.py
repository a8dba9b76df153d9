"""Write this one yourself"""

from lessonlib import compare


def paired_interval(up, down, n):
    same = [True] * (n - up - down)
    found = compare([False] * up + [True] * down + same, [True] * up + [False] * down + same)
    return found.difference.low, found.difference.high
