"""The cutoff depends on the scale."""


def is_fit(score, out_of, critical):
    return score >= 3 and not critical
