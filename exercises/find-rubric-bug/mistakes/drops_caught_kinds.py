"""Keep a kind that was always caught."""


def missed_by_kind(kinds, passed):
    counts = {}
    for kind, got_through in zip(kinds, passed, strict=True):
        missed, total = counts.get(kind, (0, 0))
        counts[kind] = (missed + got_through, total + 1)
    return {kind: pair for kind, pair in counts.items() if pair[0]}
