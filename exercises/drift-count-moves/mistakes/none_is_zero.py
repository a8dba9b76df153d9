"""It is not a low score."""


def count_moves(before, after):
    up = down = missing = 0
    for old, new in zip(before, after):
        old, new = old or 0, new or 0
        if new > old:
            up += 1
        elif new < old:
            down += 1
    return up, down, missing
