from lessonlib import wilson
from lessonlib.stats.rates import wilson_interval

NOT_ALLOWED = [wilson, wilson_interval]


def check(learner, count, n):
    got = learner.wilson_interval(count, n)
    assert isinstance(got, tuple | list) and len(got) == 2, "Return two numbers: `(low, high)`."
    low, high = got
    right = wilson(count, n)
    wanted = f"For {count} of {n}, the interval is {right.low:.3f} to {right.high:.3f}."
    assert low <= high, "Return the low end first."
    assert high > low, f"Your interval has no width. {wanted}"
    centre = (right.low + right.high) / 2
    is_centred = abs((low + high) / 2 - centre) < 0.0006
    is_on_p = abs((low + high) / 2 - count / n) < 0.0006
    assert is_centred, (
        f"Your interval is centred on `p`. Measure both ends from `centre`. {wanted}"
        if is_on_p
        else f"Check `centre`, which should be {centre:.3f}. {wanted}"
    )
    is_as_wide = abs(high - right.high) < 0.0006
    assert is_as_wide, f"The centre is right, so check `spread` and its brackets. {wanted}"


def test_ordinary_counts(learner):
    for count, n in [(8, 10), (3, 17), (25, 50), (81, 263), (940, 1000)]:
        check(learner, count, n)


def test_none_and_all(learner):
    for count, n in [(0, 20), (12, 12), (1, 1)]:
        check(learner, count, n)
