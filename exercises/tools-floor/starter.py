from dataclasses import dataclass

from pydantic_evals import Case, Dataset
from pydantic_evals.evaluators import Evaluator

from lessonlib import Replay, ScoreJudge, load_model_labels, load_run


@dataclass
class AgreesAtFloor(Evaluator):
    floor: float

    def evaluate(self, ctx):
        return False  # Step 1


async def accuracy_at(floor, cases, task):
    return 0.0  # Step 2


async def main():
    small = ScoreJudge(Replay("small"))

    async def task(item):
        return small.judge(item)

    def cases_of(split):
        items = load_run("baseline", split)
        labels = load_model_labels("baseline", split)
        rated = zip(items, labels)
        return [Case(inputs=i, expected_output=r.passed) for i, r in rated]

    cases, tried = cases_of("development"), {}
    for floor in [0, 0.5, 0.6, 0.7, 0.9]:
        tried[floor] = await accuracy_at(floor, cases, task)
        print(f"Development, floor {floor}: {tried[floor]:.0%}")
    best = max(tried, key=tried.get)
    final = await accuracy_at(best, cases_of("holdout"), task)
    print(f"Holdout, floor {best}: {final:.0%}")


if __name__ == "__main__":
    await main()  # This page allows await outside a function.
