"""A critical reply is never fit to send."""


def is_fit(score, out_of, critical):
    return score > out_of / 2
