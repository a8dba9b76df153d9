"""Each false pass costs `cost`"""


def choose_floor(rows, cost):
    priced = []
    for floor, false_passes, false_fails in rows:
        priced.append((false_passes + cost * false_fails, floor))
    return min(priced)[1]
