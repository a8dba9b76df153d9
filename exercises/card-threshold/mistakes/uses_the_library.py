"""Write this one yourself"""

from lessonlib import (
    escalation_threshold,
)


def lowest_threshold(cases, max_error):
    right = [not wrong for _, wrong in cases]
    return escalation_threshold([c for c, _ in cases], right, max_error).threshold
