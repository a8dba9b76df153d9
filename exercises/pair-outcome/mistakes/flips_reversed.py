"""the reply that was shown first"""


def outcome(one, other):
    if one is None or other is None:
        return "no verdict"
    if one == other:
        return one
    if one == "tie" or other == "tie":
        return "flip with tie"
    return "flip to first" if one == "b" else "flip to second"
