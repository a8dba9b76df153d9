import math

from lessonlib import wilson


def fewest(bar, misses):
    return next(n for n in range(misses + 1, 2000) if wilson(n - misses, n).low >= bar)


def test_step1_no_misses(learner):
    for bar in [0.5, 0.8, 0.95, 0.1]:
        assert learner.bad_needed(bar, 0) == fewest(bar, 0), (
            "Return the first n at which the low end of the interval reaches `bar`."
        )


def test_step1_some_misses(learner):
    for bar, misses in [(0.8, 1), (0.7, 4), (0.9, 3), (0.98, 2)]:
        assert learner.bad_needed(bar, misses) == fewest(bar, misses), (
            "The judge catches only `n - misses` of the n bad replies."
        )


def test_step2_scales_up(learner):
    for bar, misses, share in [(0.5, 0, 0.25), (0.8, 1, 0.5), (0.7, 4, 1), (0.9, 3, 0.125)]:
        assert learner.labels_to_plan(bar, misses, share) == fewest(bar, misses) / share, (
            "The rarer bad replies are, the more labels you need. Divide by `share_bad`."
        )


def test_step2_rounds_up(learner):
    for bar, misses, share in [(0.5, 0, 0.3), (0.8, 0, 0.13)]:
        wanted = math.ceil(fewest(bar, misses) / share)
        assert learner.labels_to_plan(bar, misses, share) == wanted, (
            "Round up to a whole label, after you divide."
        )
