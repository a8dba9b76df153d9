from math import isclose


def pair(got):
    assert isinstance(got, tuple | list) and len(got) == 2, "Return two numbers: `(hours, cost)`."
    return tuple(round(value, 9) for value in got)


def test_step1_hours_and_pay(learner):
    for arguments, hours, cost in [
        ((120, 60, 15), 2, 30),
        ((45, 20, 18), 0.25, 4.5),
        ((9, 50, 12.5), 0.125, 1.5625),
        ((0, 90, 20), 0, 0),
    ]:
        got = pair(learner.people(*arguments))
        assert got == (hours, cost), slip(got, hours, cost) or (
            "The hours are the total seconds over 3,600. The cost is hours times pay."
        )


def test_step2_hours_and_price(learner):
    for arguments, hours, cost in [
        ((3600, 2, 1, (1000, 0), (5, 5)), 2, 18),
        ((1800, 4, 1, (500, 100), (2, 10)), 2, 3.6),
        ((1800, 4, 8, (500, 100), (2, 10)), 0.25, 3.6),
        ((90, 5, 2, (250, 40), (0.5, 4)), 0.0625, 0.02565),
        ((9, 40, 4, (300, 20), (1, 5)), 0.025, 0.0036),
    ]:
        got = pair(learner.llm_judge(*arguments))
        at_once = arguments[2]
        assert got == (hours, cost), slip(got, hours, cost) or advice(got, hours, cost, at_once)


def slip(got, hours, cost):
    if got == (cost, hours):
        return "Return the hours first, then the cost."
    if isclose(got[0], hours * 60):
        return "That is the time in minutes. An hour has 3,600 seconds."
    rounded = [
        a != b and a in [round(b, n) for n in range(1, 5)] for a, b in zip(got, (hours, cost))
    ]
    return "Don't round. Return the exact values." if any(rounded) else ""


def advice(got, hours, cost, at_once):
    if not isclose(got[0], hours):
        return "The hours are the total seconds, divided by `at_once`, over 3,600."
    if isclose(got[1], cost * 1_000_000):
        return "The prices are for a million tokens, not for one."
    if isclose(got[1], cost / at_once):
        return "Running calls side by side saves time, but you still pay for every call."
    return "Price the tokens read and the tokens written separately, for every answer."
