"""It is not in the count or in the total."""


def share_agreeing(first, second, within=0):
    pairs = [pair for pair in zip(first, second) if None not in pair]
    if not pairs:
        return None
    return sum(abs(a - b) <= within for a, b in pairs) / len(first)


def count_pairs(first, second):
    table = [[0] * 5 for _ in range(5)]
    for a, b in zip(first, second):
        if a is not None and b is not None:
            table[a - 1][b - 1] += 1
    return table
