"""Write this one yourself"""

from lessonlib import Pair, Preference


def outcome(one, other):
    a_first = {"a": "first", "b": "second"}.get(one, "tie")
    b_first = {"b": "first", "a": "second"}.get(other, "tie")
    return Pair("", Preference(a_first, ""), Preference(b_first, "")).outcome
