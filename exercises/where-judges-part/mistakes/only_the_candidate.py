"""Here a won with the worse score."""


def worse(one, other):
    if one.critical != other.critical:
        return one.critical
    return one.score < other.score


def partings(rows):
    tickets = []
    for ticket, outcome, score_a, score_b in rows:
        if outcome == "b" and worse(score_b, score_a):
            tickets.append(ticket)
    return tickets
