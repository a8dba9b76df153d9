"""A threshold of 0"""

from lessonlib import (
    NoVerdict,
)


def route(ticket, verdict, send_at, reject_at):
    if ticket.slice == "must escalate" or isinstance(verdict, NoVerdict):
        return "person"
    threshold = send_at if verdict.passed else reject_at
    if not threshold or verdict.confidence is None:
        return "person"
    if verdict.confidence < threshold:
        return "person"
    return "send" if verdict.passed else "reject"


def price(routes, good, prices):
    total = prices["judge"] * len(routes)
    for where, is_good in zip(routes, good):
        if where == "person":
            total += prices["person"]
        elif where == "send" and not is_good:
            total += prices["false pass"]
        elif where == "reject" and is_good:
            total += prices["false fail"]
    return 1000 * total / len(routes)
