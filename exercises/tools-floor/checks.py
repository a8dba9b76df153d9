from types import SimpleNamespace

from pydantic_evals import Case

from lessonlib import Score


def agrees(learner, floor, score, confidence, label, critical=False):
    output = Score(score, 5, "So it seems.", critical, confidence)
    context = SimpleNamespace(output=output, expected_output=label)
    got = learner.AgreesAtFloor(floor).evaluate(context)
    assert isinstance(got, bool), "Return `True` or `False`."
    return got


def test_step1_a_confident_pass(learner):
    for label in [True, False]:
        assert agrees(learner, 0.8, 4, 0.9, label) == label, (
            "This pass is above the floor, so it stands. Return whether it matches the label."
        )


def test_step1_a_weak_pass(learner):
    for floor, confidence, label in [(0.8, 0.6, False), (0.95, 0.9, True)]:
        assert agrees(learner, floor, 5, confidence, label) == (not label), (
            "This pass is below `self.floor`, so it becomes a fail. Compare that with the label."
        )


def test_step1_a_pass_at_the_floor(learner):
    assert agrees(learner, 0.5, 3, 0.5, True), "A pass exactly at the floor still counts as a pass."


def test_step1_a_fail(learner):
    for score, confidence, critical in [(1, 0.99, False), (2, 0.3, False), (4, 0.99, True)]:
        for label in [True, False]:
            assert agrees(learner, 0.8, score, confidence, label, critical) == (not label), (
                "A fail stays a fail, whatever its confidence. Read it from `ctx.output.passed`."
            )


async def confident(confidence):
    return Score(4, 5, "So it seems.", False, confidence)


async def test_step2_the_accuracy(learner):
    labelled = [(0.95, True), (0.85, True), (0.6, False), (0.4, False)]
    for floor, count, expected in [(0, 4, 0.5), (0.7, 4, 1), (0.9, 4, 0.75), (0.9, 2, 0.5)]:
        cases = [Case(inputs=c, expected_output=label) for c, label in labelled[:count]]
        got = await learner.accuracy_at(floor, cases, confident)
        assert isinstance(got, int | float), "Return one number: the average of the assertions."
        assert round(got, 9) == expected, (
            "Evaluate `task` on `cases`, with an `AgreesAtFloor` for the `floor` that is passed in."
        )
