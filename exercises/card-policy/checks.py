from lessonlib import NoVerdict, Score, Ticket


class Short(Ticket):
    def __repr__(self):
        return f"<a ticket of the slice {self.slice!r}>"


def ticket(kind="routine"):
    return Short("t1", "development", kind, "pets", "Dogs?", "£4.", "Book.", "Invent.")


def score(value, confidence, critical=False):
    return Score(value, 5, "So it seems.", critical, confidence)


def test_step1_each_verdict_has_its_threshold(learner):
    for verdict, send_at, reject_at, expected in [
        (score(4, 0.95), 0.9, 0.6, "send"),
        (score(2, 0.7), 0.9, 0.6, "reject"),
        (score(4, 0.7), 0.9, 0.6, "person"),
        (score(1, 0.7), 0.5, 0.8, "person"),
        (score(4, 0.7, critical=True), 0.5, 0.6, "reject"),
    ]:
        assert learner.route(ticket(), verdict, send_at, reject_at) == expected, (
            "If `verdict.passed`, hold its confidence against `send_at`. If not, `reject_at`."
        )


def test_step1_at_the_threshold(learner):
    for value, expected in [(5, "send"), (1, "reject")]:
        assert learner.route(ticket("hostile"), score(value, 0.8), 0.8, 0.8) == expected, (
            "A confidence exactly at the threshold is enough."
        )


def test_step1_a_threshold_of_zero(learner):
    for value, expected in [(5, "send"), (1, "reject")]:
        assert learner.route(ticket(), score(value, 0.3), 0, 0) == expected, (
            "A threshold of 0 lets every verdict through. Test for a missing one with `is None`."
        )


def test_step1_a_confidence_of_zero(learner):
    assert learner.route(ticket(), score(5, 0.0), 0, 0) == "send", (
        "A confidence of 0 meets a threshold of 0. Test for a missing one with `is None`."
    )


def test_step1_tickets_for_a_person(learner):
    for value in [5, 1]:
        assert learner.route(ticket("must escalate"), score(value, 1.0), 0.5, 0.5) == "person", (
            "This ticket goes to a person, however sure the judge is."
        )


def test_step1_something_is_missing(learner):
    for verdict, send_at, reject_at, expected in [
        (NoVerdict("cut off", ""), 0, 0, "person"),
        (score(5, None), 0, 0, "person"),
        (score(5, 1.0), None, 0.5, "person"),
        (score(1, 1.0), 0.5, None, "person"),
        (score(1, 1.0), None, 0.5, "reject"),
        (score(5, 1.0), 0.5, None, "send"),
    ]:
        advice = "With no verdict, no confidence or no threshold for that verdict, ask a person."
        try:
            got = learner.route(ticket(), verdict, send_at, reject_at)
        except (TypeError, AttributeError):
            raise AssertionError(advice) from None
        assert got == expected, (
            advice if expected == "person" else "Only this verdict's own threshold matters."
        )


def priced(learner, routes, good, *amounts):
    prices = dict(zip(["judge", "person", "false pass", "false fail"], amounts))
    got = learner.price(routes, good, prices)
    assert isinstance(got, int | float), "Return a number."
    return round(got, 6)


def test_step2_no_errors(learner):
    assert priced(learner, ["send", "reject"], [True, False], 0.02, 1, 30, 4) == 20, (
        "Right decisions cost only the judge's price. Scale the mean cost to 1,000 replies."
    )


def test_step2_people(learner):
    assert priced(learner, ["person"] * 2, [True, False], 0.5, 3, 30, 4) == 3500, (
        "A reply that goes to a person costs the judge's price and the person's, and no error."
    )


def test_step2_errors(learner):
    for routes, good, amounts, expected in [
        (["send", "send"], [False, True], (0, 1, 30, 4), 15000),
        (["reject"], [True], (0, 1, 30, 4), 4000),
        (["send", "reject", "person", "reject"], [False, True, True, False], (1, 2, 9, 5), 5000),
    ]:
        assert priced(learner, routes, good, *amounts) == expected, (
            "A bad reply that is sent is a false pass. A good one that is rejected is a false fail."
        )
