"""Their part comes first"""


def split_change(last_week, bridge, this_week):
    tickets = zip(last_week, bridge, this_week)
    rows = [row for row in tickets if None not in row]
    replies = sum(middle - old for old, middle, new in rows)
    judge = sum(new - middle for old, middle, new in rows)
    return judge / len(rows), replies / len(rows)
