"""`None` is not a fail."""


def false_pass_rate(good, passed):
    on_bad = [bool(p) for g, p in zip(good, passed) if not g]
    if not on_bad:
        return None
    return sum(on_bad) / len(on_bad)
