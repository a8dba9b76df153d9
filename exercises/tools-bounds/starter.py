from pydantic_evals import Case, Dataset
from pydantic_evals.evaluators import EqualsExpected

from lessonlib import Replay, ScoreJudge, load_model_labels, load_run


def accuracy_bounds(report):
    # Count the cases that are right, and those with no result.
    return 0.0, 1.0


async def main():
    hurried = ScoreJudge(Replay("small-cut-short"))

    async def task(item):
        return hurried.judge(item).passed  # A NoVerdict raises here.

    rated = zip(load_run("sample"), load_model_labels("sample"))
    dataset = Dataset(
        name="sample",
        cases=[Case(inputs=i, expected_output=r.passed) for i, r in rated],
        evaluators=[EqualsExpected()],
    )
    report = await dataset.evaluate(task, progress=False)
    worst, best = accuracy_bounds(report)
    print(f"Reported: {report.averages().assertions:.0%}")
    print(f"Over all the cases: {worst:.0%} to {best:.0%}")


if __name__ == "__main__":
    await main()  # This page allows await outside a function.
