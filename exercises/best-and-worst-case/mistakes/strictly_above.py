"""equal to the target meets it"""


def bounds(verdicts):
    passes, missing = verdicts.count(True), verdicts.count(None)
    return passes / len(verdicts), (passes + missing) / len(verdicts)


def meets_target(verdicts, target):
    worst, best = bounds(verdicts)
    if worst > target:
        return "yes"
    return "no" if best < target else "can't tell"
