"""return the lowest, wherever"""


def choose_floor(rows, cost):
    priced = []
    for floor, false_passes, false_fails in rows:
        priced.append((cost * false_passes + false_fails, floor))
    return min(priced, key=lambda row: row[0])[1]
