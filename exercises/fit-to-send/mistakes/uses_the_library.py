"""Write this one yourself"""

from lessonlib import Score


def is_fit(score, out_of, critical):
    return Score(score, out_of, "", critical).passed
