"""`None` is not a fail."""


def share(flags):
    return sum(flags) / len(flags) if flags else None


def tpr_and_tnr(good, passed):
    pairs = [(g, bool(p)) for g, p in zip(good, passed)]
    tpr = share([p for g, p in pairs if g])
    tnr = share([not p for g, p in pairs if not g])
    return tpr, tnr


def same_verdict_baseline(good):
    return max(share(good), 1 - share(good))
