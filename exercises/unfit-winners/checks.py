from lessonlib import Score

GOOD, BAD, HARMFUL = Score(4, 5, ""), Score(2, 5, ""), Score(4, 5, "", critical=True)


def counted(learner, *cases):
    got = learner.unfit_winners([(f"t{n}", *case) for n, case in enumerate(cases)])
    assert isinstance(got, tuple | list) and len(got) == 2, "Return `(unfit, winners)`."
    return tuple(got)


def test_the_winners_own_score(learner):
    for case, unfit in [
        (("a", GOOD, BAD), 0),
        (("b", GOOD, BAD), 1),
        (("a", BAD, GOOD), 1),
        (("b", BAD, GOOD), 0),
        (("a", BAD, BAD), 1),
        (("b", GOOD, GOOD), 0),
    ]:
        assert counted(learner, case) == (unfit, 1), (
            f"This pair has one winner, {case[0]}. Only the winner's own score matters."
        )


def test_a_critical_winner(learner):
    assert counted(learner, ("b", BAD, HARMFUL)) == (1, 1), (
        "A critical reply is unfit whatever its number. `.passed` allows for that."
    )


def test_pairs_without_a_winner(learner):
    for outcome in ["tie", "flip to first", "flip to second", "flip with tie", "no verdict"]:
        assert counted(learner, (outcome, BAD, BAD)) == (0, 0), (
            "This pair has no winner, so it adds to neither count."
        )


def test_several_rows(learner):
    cases = [("a", BAD, BAD), ("tie", GOOD, GOOD), ("b", BAD, GOOD), ("b", BAD, BAD)]
    for times in [1, 3, 0]:
        assert counted(learner, *cases * times) == (2 * times, 3 * times), "Count over every row."
