"""Test for `None` before anything else."""


def outcome(one, other):
    if one == other:
        return one
    if one is None or other is None:
        return "no verdict"
    if one == "tie" or other == "tie":
        return "flip with tie"
    return "flip to first" if one == "a" else "flip to second"
