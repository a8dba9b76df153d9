from lessonlib import Verdict, sweep_threshold

NOT_ALLOWED = [sweep_threshold]


def test_step1_a_pass(learner):
    for confidence, floor, wanted in [(0.9, 0.7, True), (0.6, 0.7, False), (0.6, 0.5, True)]:
        assert learner.passes_floor(Verdict(True, "", confidence), floor) == wanted, (
            "A pass stays a pass unless its confidence is below the floor."
        )


def test_step1_on_the_floor(learner):
    got = learner.passes_floor(Verdict(True, "", 0.75), 0.75)
    assert got, "A confidence exactly on the floor is enough."


def test_step1_a_fail(learner):
    for confidence, floor in [(0.99, 0.5), (0.2, 0.5), (0.5, 0)]:
        got = learner.passes_floor(Verdict(False, "", confidence), floor)
        assert not got, "A fail stays a fail, whatever its confidence."


def test_step2_counts(learner):
    verdicts = [Verdict(True, "", c) for c in (0.9, 0.6, 0.4)] + [Verdict(False, "", 0.8)]
    for good, wanted in [
        ([True, False, False, False], [(0, 2, 0), (0.5, 1, 0), (1, 0, 1)]),
        ([False, True, True, True], [(0.3, 1, 1), (0.6, 1, 2), (0.7, 1, 3), (0.95, 0, 3)]),
    ]:
        got = learner.sweep(verdicts, good, [floor for floor, _, _ in wanted])
        assert isinstance(got, list | tuple) and all(
            isinstance(row, list | tuple) and len(row) == 3 for row in got
        ), "Return a list, with `(floor, false_passes, false_fails)` for each floor."
        rows = [tuple(row) for row in got]
        assert rows == wanted, (
            "The two counts have changed places. A false pass is a bad reply that passes."
            if rows == [(floor, fails, passes) for floor, passes, fails in wanted]
            else "Count afresh at each floor, from what `passes_floor` says. "
            "A good reply that the floor flips is a false fail."
        )


def test_step2_the_order(learner):
    got = learner.sweep([Verdict(True, "", 0.6)], [True], [0.7, 0.2, 0.9])
    assert [row[0] for row in got] == [0.7, 0.2, 0.9], "Keep the floors in the order given."
