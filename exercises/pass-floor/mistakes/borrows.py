"""Write this one yourself"""

from lessonlib import sweep_threshold


def passes_floor(verdict, floor):
    return verdict.passed and verdict.confidence >= floor


def sweep(verdicts, good, floors):
    return sweep_threshold([v.confidence * v.passed for v in verdicts], good).errors
