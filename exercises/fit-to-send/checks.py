from lessonlib import Score

NOT_ALLOWED = [Score.passed.fget]


def test_out_of_five(learner):
    for score in range(1, 6):
        assert learner.is_fit(score, 5, False) == (score >= 3), (
            "Out of 5, the scores 3, 4 and 5 are fit to send, and 1 and 2 are not."
        )


def test_other_scales(learner):
    for out_of in [10, 4, 7, 100]:
        for score in range(1, out_of + 1):
            assert learner.is_fit(score, out_of, False) == (2 * score > out_of), (
                "Exactly half is not enough. The score must be above it."
                if 2 * score == out_of
                else "The cutoff depends on the scale. Work it out from `out_of`."
            )


def test_critical(learner):
    for score, out_of in [(5, 5), (3, 5), (1, 5), (9, 10)]:
        got = learner.is_fit(score, out_of, True)
        assert got is False, "A critical reply is never fit to send. Return `False`."
