"""Leave a ticket out of all three"""


def split_change(last_week, bridge, this_week):
    tickets = zip(last_week, bridge, this_week)
    rows = [[bool(v) for v in row] for row in tickets]
    replies = sum(middle - old for old, middle, new in rows)
    judge = sum(new - middle for old, middle, new in rows)
    return replies / len(rows), judge / len(rows)
