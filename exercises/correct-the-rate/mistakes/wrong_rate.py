"""Subtract `1 - tnr`"""


def correct(observed, tpr, tnr):
    skill = tpr + tnr - 1
    if skill <= 0:
        return None
    return max(0, min(1, (observed - (1 - tpr)) / skill))
