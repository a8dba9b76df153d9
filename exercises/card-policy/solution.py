from lessonlib import (
    NoVerdict,
    ScoreJudge,
    load_model_labels,
    load_run,
    load_tickets,
)


def route(ticket, verdict, send_at, reject_at):
    if ticket.slice == "must escalate" or isinstance(verdict, NoVerdict):
        return "person"
    threshold = send_at if verdict.passed else reject_at
    if threshold is None or verdict.confidence is None:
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


if __name__ == "__main__":
    # Assumptions, in pounds. Change them.
    prices = {"judge": 0.01, "person": 1, "false pass": 20, "false fail": 2}
    split = "development"
    verdicts = ScoreJudge().judge_all(load_run("baseline", split))
    rows = list(zip(load_tickets(split), verdicts))
    good = [label.passed for label in load_model_labels("baseline", split)]
    for name, send_at, reject_at in [
        ("People read everything", None, None),
        ("The judge decides all that it can", 0, 0),
        ("Bound of 10%", None, 0.52),
        ("Bound of 20%", 0.5, 0.5),
    ]:
        routes = [route(t, v, send_at, reject_at) for t, v in rows]
        cost, people = price(routes, good, prices), routes.count("person")
        print(f"{name}: £{cost:,.0f}, {people} of {len(rows)} to a person")
