import random


def counts(learner, scores, should_pass, cutoff):
    got = learner.count_mistakes(scores, should_pass, cutoff)
    assert isinstance(got, tuple | list) and len(got) == 2, (
        "Return two counts: `(false_passes, false_fails)`."
    )
    return tuple(got)


def test_a_wrong_answer_that_passes(learner):
    got = counts(learner, [0.9], [False], 0.5)
    assert got == (1, 0), (
        "The counts are the wrong way round. A false pass is a wrong answer that passes."
        if got == (0, 1)
        else "This answer is wrong, but it scores above the cutoff. That is one false pass."
    )


def test_a_right_answer_that_fails(learner):
    assert counts(learner, [0.2], [True], 0.5) == (0, 1), (
        "This answer is right, but it scores below the cutoff. That is one false fail."
    )


def test_right_grades_are_not_mistakes(learner):
    assert counts(learner, [0.9, 0.1], [True, False], 0.5) == (0, 0), (
        "Both answers were graded correctly. Count only the mistakes."
    )


def test_a_score_on_the_cutoff(learner):
    for should_pass, expected in [(True, (0, 0)), (False, (1, 0))]:
        assert counts(learner, [0.5], [should_pass], 0.5) == expected, (
            "A score that equals the cutoff passes."
        )


def test_longer_lists(learner):
    rng = random.Random(1)
    for cutoff in [0.3, 0.5, 0.8, 0.0, 0.6, 1.0]:
        scores = [rng.randint(0, 10) / 10 for _ in range(8)]
        truths = [rng.random() < 0.5 for _ in scores]
        grades = [(score >= cutoff, truth) for score, truth in zip(scores, truths)]
        expected = grades.count((True, False)), grades.count((False, True))
        assert counts(learner, scores, truths, cutoff) == expected, (
            "Count every answer in the list, against the cutoff that is passed in."
        )
