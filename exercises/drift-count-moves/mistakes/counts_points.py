"""Count replies, not points."""


def count_moves(before, after):
    up = down = missing = 0
    for old, new in zip(before, after):
        if old is None or new is None:
            missing += 1
        elif new > old:
            up += new - old
        elif new < old:
            down += old - new
    return up, down, missing
