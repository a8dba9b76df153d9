"""Leave good replies out"""


def false_pass_rate(good, passed):
    on_bad = [p for g, p in zip(good, passed) if not g and p is not None]
    if not on_bad:
        return None
    return sum(on_bad) / len(good)
