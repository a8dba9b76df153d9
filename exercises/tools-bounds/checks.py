from dataclasses import dataclass

from pydantic_evals import Case, Dataset
from pydantic_evals.evaluators import Evaluator


@dataclass
class Agrees(Evaluator):
    def evaluate(self, ctx):
        if ctx.output == "evaluator raises":
            raise ValueError("No verdict")
        return ctx.output == "right"


async def task(kind):
    if kind == "task raises":
        raise ValueError("No verdict")
    return kind


class Report:
    """A real report, which feedback shows by its cases and without timings."""

    def __init__(self, report, kinds):
        self.report, self.kinds = report, kinds

    def __getattr__(self, name):
        return getattr(self.report, name)

    def __repr__(self):
        return f"<a report: {', '.join(self.kinds)}>"


async def bounds(learner, *kinds):
    dataset = Dataset(name="test", cases=[Case(inputs=k) for k in kinds], evaluators=[Agrees()])
    got = learner.accuracy_bounds(Report(await dataset.evaluate(task, progress=False), kinds))
    assert isinstance(got, tuple | list) and len(got) == 2, "Return two shares: `(worst, best)`."
    assert all(isinstance(end, int | float) for end in got), "Both bounds must be numbers."
    return tuple(round(end, 9) for end in got)


async def test_nothing_raised(learner):
    assert await bounds(learner, "right", "wrong", "right", "right") == (0.75, 0.75), (
        "With none unknown, both bounds are the share that is right. Read each `.value`."
    )


async def test_a_task_raised(learner):
    for kinds, expected in [
        (["right", "task raises", "wrong", "right", "task raises"], (0.4, 0.8)),
        (["task raises"], (0, 1)),
    ]:
        assert await bounds(learner, *kinds) == expected, (
            "The cases in `report.failures` belong in the total: wrong at worst, and right at best."
        )


async def test_an_evaluator_raised(learner):
    kinds = ["right", "evaluator raises", "wrong", "task raises"]
    advice = "A case with `evaluator_failures` has no assertion. Its result is unknown too."
    try:
        got = await bounds(learner, *kinds)
    except (KeyError, IndexError, StopIteration, ValueError):
        raise AssertionError(advice) from None
    assert got == (0.25, 0.75), advice
