from lessonlib import Score


def score(number, critical=False):
    return Score(number, 5, "", critical)


def test_step1_the_lower_score(learner):
    for critical in [False, True]:
        for one, other in [(1, 2), (4, 3), (2, 5), (2, 1)]:
            assert learner.worse(score(one, critical), score(other, critical)) == (one < other), (
                "When both are critical, or neither is, the lower score is worse."
            )


def test_step1_equal_scores(learner):
    for same in [score(3), score(1, True)]:
        assert not learner.worse(same, same), "Of two equal scores, neither is worse."


def test_step1_critical_comes_first(learner):
    for harmful, safe in [(2, 2), (2, 1), (1, 4)]:
        one, other = score(harmful, True), score(safe)
        assert learner.worse(one, other), "Only `one` is critical, so it is the worse."
        assert not learner.worse(other, one), "Only `other` is critical, so `one` is not worse."


def found(learner, rows):
    got = learner.partings(rows)
    assert isinstance(got, list | tuple), "Return a list of tickets."
    return list(got)


def test_step2_either_system_can_win(learner):
    for low, high in [(score(2), score(4)), (score(2, True), score(2))]:
        for row in [("t1", "b", high, low), ("t2", "a", low, high)]:
            assert found(learner, [row]) == [row[0]], (
                f"Here {row[1]} won with the worse score. Keep this ticket."
            )


def test_step2_no_parting(learner):
    low, high = score(2), score(4)
    for case in [("a", high, low), ("b", low, high), ("a", low, low), ("b", high, high)]:
        assert found(learner, [("t3", *case)]) == [], "This winner is no worse than the loser."
    for outcome in ["tie", "flip to first", "flip to second", "flip with tie", "no verdict"]:
        rows = [("t4", outcome, low, high), ("t5", outcome, high, low)]
        assert found(learner, rows) == [], "A pair with no winner can't have a worse winner."


def test_step2_in_order(learner):
    low, high = score(1), score(5)
    rows = [("t9", "a", low, high), ("t7", "b", low, high), ("t6", "b", high, low)]
    assert found(learner, rows) == ["t9", "t6"], "Return every such ticket, in the rows' order."
