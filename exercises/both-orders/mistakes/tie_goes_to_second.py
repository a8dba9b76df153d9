"""A tie belongs to neither system."""


def map_back(position, first, second):
    return first if position == "first" else second


def both_orders(pick, a, b):
    with_a_first = map_back(pick(a, b), "a", "b")
    with_b_first = map_back(pick(b, a), "b", "a")
    return with_a_first, with_b_first
