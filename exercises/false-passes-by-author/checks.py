from math import isclose

from lessonlib import error_rates

NOT_ALLOWED = [error_rates]
T, F = True, False


def expect(learner, good, passed, rate, message):
    got = learner.false_pass_rate(good, passed)
    assert isinstance(got, int | float), "There is a bad reply with a verdict. Return a number."
    assert isclose(got, rate, abs_tol=1e-6), f"Expected {rate:.3g}. {message}"


def test_bad_replies(learner):
    for passed, rate in [([T, F, F, F], 0.25), ([F, F], 0), ([T], 1)]:
        expect(learner, [F] * len(passed), passed, rate, "Return the share that the judge passed.")


def test_good_replies_play_no_part(learner):
    for good, passed, rate in [([T, F, F], [T, T, F], 0.5), ([F, T, T, T], [T, F, T, T], 1)]:
        expect(learner, good, passed, rate, "Leave good replies out of the count and the total.")


def test_non_verdicts(learner):
    for passed, rate in [([T, None], 1), ([None, T, F, F], 1 / 3)]:
        expect(learner, [F] * len(passed), passed, rate, "`None` is not a fail. Leave it out.")


def test_nothing_to_measure(learner):
    message = "No bad reply was judged, so the rate is unknown, not 0. Return `None`."
    for good, passed in [([T, T], [T, F]), ([F, T], [None, T])]:
        try:
            got = learner.false_pass_rate(good, passed)
        except ZeroDivisionError:
            raise AssertionError(message) from None
        assert got is None, message
