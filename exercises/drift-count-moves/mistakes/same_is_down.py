"""stays the same"""


def count_moves(before, after):
    up = down = missing = 0
    for old, new in zip(before, after):
        if old is None or new is None:
            missing += 1
        elif new > old:
            up += 1
        else:
            down += 1
    return up, down, missing
