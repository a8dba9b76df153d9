from math import isclose

from lessonlib import Contest

NOT_ALLOWED = [Contest.win_rate.fget]


def expect(learner, outcomes, rate, message):
    got = learner.win_rate(outcomes)
    assert isinstance(got, int | float), "Return a number from 0 to 1."
    assert isclose(got, rate, abs_tol=1e-6), f"Expected {rate:.3g}. {message}"


def test_wins_and_losses(learner):
    for outcomes, rate in [(["b", "a", "b", "b"], 0.75), (["a"], 0), (["b", "b"], 1)]:
        expect(learner, outcomes, rate, "Return b's share, from 0 to 1.")


def test_ties(learner):
    for outcomes, rate in [(["b"] * 2 + ["tie"] * 3, 0.7), (["tie"], 0.5), (["a", "tie"], 0.25)]:
        expect(learner, outcomes, rate, "A tie stays in the total, and earns half a win.")


def test_flips(learner):
    for flip in ["flip to first", "flip to second", "flip with tie"]:
        expect(learner, ["b", "b", "a", flip], 0.625, "Each kind of flip earns half a win.")


def test_non_verdicts(learner):
    for outcomes, rate in [(["b", "no verdict"], 1), (["no verdict", "a", "tie"], 0.25)]:
        expect(learner, outcomes, rate, "Leave a pair with no verdict out of the total too.")


def test_nothing_judged(learner):
    message = "With no judged pair there is no rate. Return `None`."
    for outcomes in [["no verdict"] * 2, []]:
        try:
            got = learner.win_rate(outcomes)
        except ZeroDivisionError:
            raise AssertionError(message) from None
        assert got is None, message
