from math import isclose

from lessonlib import Judgments

NOT_ALLOWED = [Judgments.pass_rate_bounds.fget]


def run(passes, fails, missing):
    return [None] * missing + [True] * passes + [False] * fails


def test_step1_bounds(learner):
    for passes, fails, missing in [(3, 1, 0), (2, 1, 1), (1, 6, 3), (0, 2, 3), (0, 0, 2)]:
        got = learner.bounds(run(passes, fails, missing))
        assert isinstance(got, tuple | list) and len(got) == 2, "Return `(worst, best)`."
        total = passes + fails + missing
        assert isclose(got[0], passes / total, abs_tol=1e-9), (
            "In the worst case every `None` is a fail. Divide by all the items, with those too."
        )
        assert isclose(got[1], (passes + missing) / total, abs_tol=1e-9), (
            "In the best case every `None` is a pass, and each fail stays a fail."
        )


def test_step2_settled(learner):
    for verdicts, target, word in [(run(8, 1, 1), 0.7, "yes"), (run(2, 6, 2), 0.5, "no")]:
        assert learner.meets_target(verdicts, target) == word, (
            "The best and the worst case agree here, so the missing verdicts don't matter."
        )


def test_step2_open(learner):
    for verdicts, target in [(run(6, 0, 4), 0.7), (run(1, 3, 6), 0.6), (run(0, 0, 3), 0.5)]:
        assert learner.meets_target(verdicts, target) == "can't tell", (
            "The answer depends on the missing verdicts, so it is `can't tell`."
        )


def test_step2_on_the_line(learner):
    for verdicts, word in [(run(2, 1, 1), "yes"), (run(1, 2, 1), "can't tell")]:
        assert learner.meets_target(verdicts, 0.5) == word, "A rate equal to the target meets it."
