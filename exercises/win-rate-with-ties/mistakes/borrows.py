"""Write this one yourself"""

from lessonlib import Contest, Pair, Preference


def win_rate(outcomes):
    first, second = Preference("first", ""), Preference("second", "")
    said = {"a": (first, second), "b": (second, first)}
    return Contest([Pair("", *said.get(o, (first, first))) for o in outcomes]).win_rate.value
