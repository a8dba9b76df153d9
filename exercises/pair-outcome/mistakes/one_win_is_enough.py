"""Only one order named a winner"""


def outcome(one, other):
    if one is None or other is None:
        return "no verdict"
    if one == other:
        return one
    if one == "tie" or other == "tie":
        return other if one == "tie" else one
    return "flip to first" if one == "a" else "flip to second"
