"""Write this one yourself"""

from lessonlib import error_rates


def false_pass_rate(good, passed):
    return 1 - error_rates(good, passed)["TNR"].value
