"""A fail stays a fail"""

from dataclasses import dataclass

from pydantic_evals import Dataset
from pydantic_evals.evaluators import Evaluator


@dataclass
class AgreesAtFloor(Evaluator):
    floor: float

    def evaluate(self, ctx):
        kept = ctx.output.confidence >= self.floor
        return kept == ctx.expected_output


async def accuracy_at(floor, cases, task):
    evaluators = [AgreesAtFloor(floor)]
    dataset = Dataset(name="floor", cases=cases, evaluators=evaluators)
    report = await dataset.evaluate(task, progress=False)
    return report.averages().assertions
