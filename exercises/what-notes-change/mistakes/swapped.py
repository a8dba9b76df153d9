"""the wrong way round"""


def changed(ids, before, after):
    now_pass, now_fail = [], []
    for name, old, new in zip(ids, before, after, strict=True):
        if new and not old:
            now_pass.append(name)
        elif old and not new:
            now_fail.append(name)
    return now_fail, now_pass
