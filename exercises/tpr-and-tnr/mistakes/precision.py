"""Divide by the number of good replies."""


def share(flags):
    return sum(flags) / len(flags) if flags else None


def tpr_and_tnr(good, passed):
    pairs = [(g, p) for g, p in zip(good, passed) if p is not None]
    tpr = share([g for g, p in pairs if p])
    tnr = share([not p for g, p in pairs if not g])
    return tpr, tnr


def same_verdict_baseline(good):
    return max(share(good), 1 - share(good))
