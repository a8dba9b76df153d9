from lessonlib import compare

NOT_ALLOWED = [compare]


def ends(learner, up, down, n):
    got = learner.paired_interval(up, down, n)
    assert isinstance(got, tuple | list) and len(got) == 2, "Return two numbers: `(low, high)`."
    assert got[0] <= got[1], "Return the low end first."
    same = [True] * (n - up - down)
    right = compare([False] * up + [True] * down + same, [True] * up + [False] * down + same)
    return *got, right.difference


def test_ordinary_counts(learner):
    for up, down, n in [(9, 3, 40), (1, 6, 12), (30, 45, 400), (5, 5, 10), (0, 0, 20)]:
        low, high, right = ends(learner, up, down, n)
        wanted = f"The interval here is {right.low:.3f} to {right.high:.3f}."
        is_centred = abs(low + high - right.low - right.high) < 0.0012
        assert is_centred, f"Centre it on `rise - fall`, with the imagined tickets. {wanted}"
        is_as_wide = abs(high - right.high) < 0.0006
        assert is_as_wide, f"The centre is right, so check `spread` and its brackets. {wanted}"


def test_the_limits(learner):
    for up, down, n in [(4, 0, 4), (0, 3, 3)]:
        low, high, right = ends(learner, up, down, n)
        is_right = abs(low - right.low) < 0.0006 and abs(high - right.high) < 0.0006
        assert is_right, "Keep both ends from -1 to 1. No pass rate can change by more."
