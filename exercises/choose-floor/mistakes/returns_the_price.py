"""Return the floor of the cheapest row."""


def choose_floor(rows, cost):
    priced = []
    for floor, false_passes, false_fails in rows:
        priced.append((cost * false_passes + false_fails, floor))
    return min(priced)[0]
