"""leaves nothing to compare"""


def join_ratings(first, second):
    pairs, left_out = {}, []
    for item in sorted(first.keys() | second.keys()):
        scores = first.get(item), second.get(item)
        if item not in first or item not in second:
            left_out.append(item)
        else:
            pairs[item] = scores
    return pairs, left_out
