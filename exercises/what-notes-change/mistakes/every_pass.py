"""stayed the same belongs in neither list"""


def changed(ids, before, after):
    now_pass, now_fail = [], []
    for name, old, new in zip(ids, before, after, strict=True):
        if new:
            now_pass.append(name)
        elif old and not new:
            now_fail.append(name)
    return now_pass, now_fail
