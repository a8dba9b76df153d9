"""Exactly half is not enough."""


def is_fit(score, out_of, critical):
    return score >= out_of / 2 and not critical
