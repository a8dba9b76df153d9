from lessonlib import release_gate

NOT_ALLOWED = [release_gate]


def decided(learner, up, down, same, margin):
    baseline = [False] * up + [True] * down + [True] * same
    candidate = [True] * up + [False] * down + [True] * same
    return learner.decide(baseline, candidate, margin)


def test_clear_changes(learner):
    assert decided(learner, 12, 1, 7, 0) == "ship", "The whole interval is above 0."
    assert decided(learner, 1, 12, 7, 0) == "hold", "The whole interval is below 0."


def test_unclear_changes(learner):
    for up, down in [(4, 2), (2, 4), (0, 0)]:
        assert decided(learner, up, down, 10, 0) == "not enough data", (
            "This interval has an end on each side of 0, so it settles nothing."
        )


def test_a_margin(learner):
    for up, down, same, margin, wanted, interval in [
        (1, 1, 38, 0.15, "ship", "-0.09 to 0.09"),
        (1, 1, 38, 0.05, "not enough data", "-0.09 to 0.09"),
        (1, 12, 7, 0.4, "not enough data", "-0.77 to -0.23"),
        (1, 12, 7, 0.1, "hold", "-0.77 to -0.23"),
    ]:
        assert decided(learner, up, down, same, margin) == wanted, (
            f"The interval is {interval}. Compare both ends with `-margin`."
        )
