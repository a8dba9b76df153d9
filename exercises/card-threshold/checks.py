from lessonlib import escalation_threshold

NOT_ALLOWED = [escalation_threshold]


class Cases(list):
    """Made from groups of (confidence, how many, how many of those are wrong)."""

    def __init__(self, *groups):
        super().__init__((c, i < wrong) for c, n, wrong in groups for i in range(n))
        self.groups = groups

    def __repr__(self):
        groups = (f"{n} at {c} with {wrong} wrong" for c, n, wrong in self.groups)
        return f"<{'; '.join(groups) or 'no cases'}>"


def test_one_threshold_will_do(learner):
    for cases, expected in [
        (Cases((0.9, 60, 0), (0.6, 20, 15)), 0.9),
        (Cases((0.4, 30, 20), (0.75, 90, 2)), 0.75),
    ]:
        assert learner.lowest_threshold(cases, 0.1) == expected, (
            "Keep the cases at the threshold or above it, and count those that are wrong."
        )


def test_too_little_evidence(learner):
    for cases in [Cases((0.9, 10, 0)), Cases((0.8, 50, 4))]:
        assert learner.lowest_threshold(cases, 0.1) is None, (
            "The measured rate is within the bound, but the top of its interval is not. "
            "Use `.high`, and return `None` if no threshold will do."
        )


def test_several_will_do(learner):
    cases = Cases((0.7, 40, 1), (0.95, 60, 0), (0.5, 20, 12), (0.8, 10, 0))
    for max_error, expected in [(0.1, 0.7), (0.3, 0.5)]:
        assert learner.lowest_threshold(cases, max_error) == expected, (
            "Several thresholds meet `max_error`. Return the lowest, which decides the most."
        )


def test_too_few_at_the_top(learner):
    assert learner.lowest_threshold(Cases((0.9, 20, 0), (0.8, 20, 0)), 0.1) == 0.8, (
        "Neither group is large enough alone. A threshold keeps all the cases at or above it."
    )


def test_a_miss_between_two_that_will_do(learner):
    cases = Cases((0.9, 40, 0), (0.8, 5, 3), (0.7, 100, 0))
    assert learner.lowest_threshold(cases, 0.1) == 0.7, (
        "A threshold can miss the bound while a lower one meets it. Try them all."
    )


def test_nothing_will_do(learner):
    for cases in [Cases((0.9, 50, 25), (0.5, 10, 5)), Cases()]:
        assert learner.lowest_threshold(cases, 0.2) is None, (
            "Return `None` if no threshold will do."
        )
