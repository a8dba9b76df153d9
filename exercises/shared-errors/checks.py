from math import isclose

T, F = True, False


def expect(learner, lists, seen, expected, message=""):
    try:
        got = learner.shared_errors(*lists)
    except ZeroDivisionError:
        raise AssertionError("If no replies are left, return `(0, 0)`.") from None
    assert isinstance(got, tuple | list) and len(got) == 2, "Return `(seen, expected)`."
    assert got[0] == seen, message or "Count the replies on which both judges differ from `good`."
    assert isinstance(got[1], int | float) and isclose(got[1], expected, abs_tol=1e-6), (
        f"The second number should be {expected:.3g}. "
        + (message or "Multiply the two counts of errors, and divide by the number of replies.")
    )


def test_the_same_errors(learner):
    expect(learner, ([F] * 4, [T, F, F, F], [T, F, F, F]), 1, 0.25)
    expect(learner, ([T, F, T, F, T], [F, T, T, F, T], [F, T, F, F, T]), 2, 1.2)


def test_different_errors(learner):
    expect(learner, ([T, T, F, F], [F, T, F, F], [T, F, T, F]), 0, 0.5)
    expect(learner, ([T, F], [T, F], [F, T]), 0, 0)


def test_non_verdicts(learner):
    message = "Drop a reply from every count if either judge has `None` for it."
    lists = [F, F, F, T], [T, F, T, None], [T, F, None, F]
    expect(learner, lists, 1, 0.5, message)
    expect(learner, ([T, F], [None, T], [F, None]), 0, 0, message)
