"""only the second sheet has"""


def join_ratings(first, second):
    pairs, left_out = {}, []
    for item in sorted(first):
        scores = first.get(item), second.get(item)
        if None in scores:
            left_out.append(item)
        else:
            pairs[item] = scores
    return pairs, left_out
