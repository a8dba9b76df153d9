"""`None` is not a fail."""


def count_changes(baseline, candidate):
    up = down = n = 0
    for old, new in zip(baseline, candidate, strict=True):
        n += 1
        if new and not old:
            up += 1
        elif old and not new:
            down += 1
    return up, down, n
