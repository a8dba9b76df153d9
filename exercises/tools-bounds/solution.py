from pydantic_evals import Case, Dataset
from pydantic_evals.evaluators import EqualsExpected

from lessonlib import Replay, ScoreJudge, load_model_labels, load_run


def accuracy_bounds(report):
    right, unknown = 0, len(report.failures)
    for case in report.cases:
        if case.evaluator_failures:
            unknown += 1
        elif all(result.value for result in case.assertions.values()):
            right += 1
    total = len(report.cases) + len(report.failures)
    return right / total, (right + unknown) / total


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
