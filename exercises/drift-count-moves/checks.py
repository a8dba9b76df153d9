from lessonlib import compare, drift

NOT_ALLOWED = [compare, drift]


def moves(learner, before, after):
    got = learner.count_moves(before, after)
    assert isinstance(got, tuple | list) and len(got) == 3, (
        "Return three counts: `(up, down, missing)`."
    )
    return tuple(got)


def test_the_direction(learner):
    for before, after, expected in [([2], [3], (1, 0, 0)), ([5, 4], [4, 3], (0, 2, 0))]:
        assert moves(learner, before, after) == expected, (
            "A score went up if it is higher in `after`, and down if it is lower there."
        )


def test_scores_that_stay(learner):
    for scores in [[3, 1, 5], []]:
        assert moves(learner, scores, list(scores)) == (0, 0, 0), (
            "A score that stays the same is in none of the three counts."
        )


def test_wide_moves(learner):
    assert moves(learner, [1, 5, 2, 4], [5, 2, 4, 4]) == (2, 1, 0), (
        "Count replies, not points. A jump from 1 to 5 is one move."
    )


def test_missing_scores(learner):
    for before, after, expected in [
        ([3, 4], [None, 5], (1, 0, 1)),
        ([None, 2, 2], [4, 1, 2], (0, 1, 1)),
        ([None, None, 1, 3], [None, 2, None, 3], (0, 0, 3)),
    ]:
        try:
            got = moves(learner, before, after)
        except TypeError:
            raise AssertionError("Test both scores for `None` before you compare them.") from None
        assert got == expected, (
            "A reply with `None` on either side, or both, is missing once. It is not a low score."
        )
