from lessonlib import compare

NOT_ALLOWED = [compare]


def counts(learner, baseline, candidate):
    got = learner.count_changes(baseline, candidate)
    assert isinstance(got, tuple | list) and len(got) == 3, "Return `(up, down, n)`."
    return tuple(got)


def test_each_direction(learner):
    for old, new, wanted in [(False, True, (1, 0, 1)), (True, False, (0, 1, 1))]:
        assert counts(learner, [old], [new]) == wanted, (
            "A ticket goes up if only the candidate passes, and down if only the baseline does."
        )


def test_no_change(learner):
    assert counts(learner, [True, False], [True, False]) == (0, 0, 2), (
        "A ticket that doesn't change is neither up nor down, but it counts in n."
    )


def test_missing_verdicts(learner):
    baseline, candidate = [None, True, False, None, False], [True, None, True, None, None]
    assert counts(learner, baseline, candidate) == (1, 0, 1), (
        "`None` is not a fail. Leave that ticket out of all three counts."
    )


def test_a_mixture(learner):
    pairs = [(False, True)] * 2 + [(True, True), (None, False)] + [(True, False)] * 3
    baseline, candidate = map(list, zip(*pairs, strict=True))
    assert counts(learner, baseline, candidate) == (2, 3, 6), "Compare ticket by ticket."
