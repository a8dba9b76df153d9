"""Return lists of ids, not counts."""


def changed(ids, before, after):
    now_pass, now_fail = [], []
    for name, old, new in zip(ids, before, after, strict=True):
        if new and not old:
            now_pass.append(name)
        elif old and not new:
            now_fail.append(name)
    return len(now_pass), len(now_fail)
