"""a miss is a pass, not a fail"""


def missed_by_kind(kinds, passed):
    counts = {}
    for kind, got_through in zip(kinds, passed, strict=True):
        missed, total = counts.get(kind, (0, 0))
        counts[kind] = (missed + (not got_through), total + 1)
    return counts
