"""changes whether the reply is sent"""


def discuss_first(pairs):
    def priority(item):
        a, b = pairs[item]
        same_side = (a <= 2) == (b <= 2)
        return -abs(a - b), same_side, item

    differing = [item for item, (a, b) in pairs.items() if a != b]
    return sorted(differing, key=priority)
