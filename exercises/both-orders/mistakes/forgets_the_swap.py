"""After the swap, the first position holds"""


def map_back(position, first, second):
    return {"first": first, "second": second, "tie": "tie"}[position]


def both_orders(pick, a, b):
    with_a_first = map_back(pick(a, b), "a", "b")
    with_b_first = map_back(pick(b, a), "a", "b")
    return with_a_first, with_b_first
