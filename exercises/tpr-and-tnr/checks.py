import random

from lessonlib import error_rates

NOT_ALLOWED = [error_rates]
T, F = True, False


def is_near(got, expected):
    if expected is None:
        return got is None
    return isinstance(got, int | float) and abs(got - expected) < 1e-6


def rates(learner, good, passed):
    got = learner.tpr_and_tnr(good, passed)
    assert isinstance(got, tuple | list) and len(got) == 2, "Return two values: `(tpr, tnr)`."
    return got


def test_step1_each_rate(learner):
    tpr, tnr = rates(learner, [T, T, T, T, F, F], [T, F, F, F, T, F])
    assert is_near(tpr, 0.25), (
        "The judge passed 1 of the 4 good replies, so the TPR is 0.25. "
        "Divide by the number of good replies."
    )
    assert is_near(tnr, 0.5), "The judge failed 1 of the 2 bad replies, so the TNR is 0.5."


def test_step1_a_judge_that_passes_everything(learner):
    tpr, tnr = rates(learner, [T, F, F], [T, T, T])
    assert is_near(tpr, 1) and is_near(tnr, 0), (
        "This judge passes everything: TPR 1, TNR 0. The TNR counts the bad replies that it fails."
    )


def test_step1_no_verdict(learner):
    tpr, tnr = rates(learner, [T, T, F, F, F], [T, None, None, T, F])
    assert is_near(tpr, 1) and is_near(tnr, 0.5), (
        "`None` is not a fail. Leave that reply out of both rates."
    )


def test_step1_nothing_to_count(learner):
    message = "With no good replies to count, the TPR is `None`. With no bad ones, the TNR is."
    for good, passed, expected in [
        ([T, T], [T, F], (0.5, None)),
        ([F], [F], (None, 1)),
        ([T, F], [None, T], (None, 0)),
    ]:
        try:
            got = rates(learner, good, passed)
        except ZeroDivisionError:
            raise AssertionError(message) from None
        assert all(map(is_near, got, expected)), message


def test_step1_longer_lists(learner):
    rng = random.Random(6)
    for size in range(6, 14):
        good, passed = rng.choices([T, F], k=size), rng.choices([T, T, F, F, None], k=size)
        expected = [error_rates(good, passed)[name].value for name in ["TPR", "TNR"]]
        assert all(map(is_near, rates(learner, good, passed), expected)), (
            f"Expected {tuple(expected)}. Count every reply with a verdict, and don't round."
        )


def test_step2_mostly_good(learner):
    for good, expected in [([T, T, T, F], 0.75), ([T, F], 0.5), ([T] * 3, 1)]:
        assert is_near(learner.same_verdict_baseline(good), expected), (
            f"Passing everything is right on the good replies. Here that share is {expected}."
        )


def test_step2_mostly_bad(learner):
    for good, expected in [([F, F, T, F, F], 0.8), ([F, F], 1), ([T, F, F], 2 / 3)]:
        assert is_near(learner.same_verdict_baseline(good), expected), (
            "Most of these replies are bad, so failing everything does better. Return its share."
        )
