"""Clip the result"""


def correct(observed, tpr, tnr):
    skill = tpr + tnr - 1
    if skill <= 0:
        return None
    return (observed - (1 - tnr)) / skill
