"""Write this one yourself"""

from lessonlib import Pair, Preference


def map_back(position, first, second):
    said = Preference(position, "")
    return {"a": first, "b": second, "tie": "tie"}[Pair("", said, said).choices[0]]
