"""Write this one yourself"""

from lessonlib import Judgments, NoVerdict, Verdict


def bounds(verdicts):
    found = [NoVerdict("invalid", "") if v is None else Verdict(v, "") for v in verdicts]
    return Judgments([""] * len(found), found).pass_rate_bounds


def meets_target(verdicts, target):
    worst, best = bounds(verdicts)
    if worst >= target:
        return "yes"
    return "no" if best < target else "can't tell"
