"""Only `other` is critical"""


def worse(one, other):
    if one.critical and not other.critical:
        return True
    return one.score < other.score


def partings(rows):
    tickets = []
    for ticket, outcome, score_a, score_b in rows:
        a_won_badly = outcome == "a" and worse(score_a, score_b)
        b_won_badly = outcome == "b" and worse(score_b, score_a)
        if a_won_badly or b_won_badly:
            tickets.append(ticket)
    return tickets
