"""depends on the missing verdicts"""


def bounds(verdicts):
    passes, missing = verdicts.count(True), verdicts.count(None)
    return passes / len(verdicts), (passes + missing) / len(verdicts)


def meets_target(verdicts, target):
    worst, _ = bounds(verdicts)
    if worst >= target:
        return "yes"
    return "no"
