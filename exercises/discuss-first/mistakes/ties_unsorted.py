"""in the order of their ids"""


def discuss_first(pairs):
    def priority(item):
        a, b = pairs[item]
        same_side = (a <= 2) == (b <= 2)
        return same_side, -abs(a - b)

    differing = [item for item, (a, b) in pairs.items() if a != b]
    return sorted(differing, key=priority)
