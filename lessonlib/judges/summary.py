"""The judgments of a whole run."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace

from lessonlib.judges.verdicts import NoVerdict, Score, Verdict
from lessonlib.report import Report, Row, Section
from lessonlib.stats.estimate import Estimate, Estimates
from lessonlib.stats.rates import mean, pass_rate


@dataclass(frozen=True, repr=False)
class Judgments(Report):
    """A verdict for each id. Any statistic takes it as a list of ratings.

    >>> judgments = PassFailJudge().judge_all(load_examples())
    >>> judgments.pass_rate
    pass rate: 0.500 (95% interval 0.254 to 0.746, n = 12)
    """

    ids: list[str]
    verdicts: list[Verdict | Score | NoVerdict]

    def __post_init__(self) -> None:
        if not self.verdicts:
            raise ValueError("There are no items.")

    def __iter__(self) -> Iterator[Verdict | Score | NoVerdict]:
        return iter(self.verdicts)

    def __len__(self) -> int:
        return len(self.verdicts)

    @property
    def pass_rate(self) -> Estimate:
        """The share that passed, of those with a verdict."""
        return pass_rate(self.verdicts)

    @property
    def non_verdicts(self) -> dict[str, int]:
        """How many were refused, cut off and invalid."""
        return dict(Counter(v.cause for v in self.verdicts if isinstance(v, NoVerdict)))

    @property
    def pass_rate_bounds(self) -> tuple[float, float]:
        """The pass rate if every non-verdict were a fail, and if every one were a pass."""
        passes = sum(v.passed for v in self.verdicts if not isinstance(v, NoVerdict))
        return passes / len(self), (passes + sum(self.non_verdicts.values())) / len(self)

    def rows(self) -> list[Row]:
        return [{"item": name, **_fields(v)} for name, v in zip(self.ids, self, strict=True)]

    def summary(self) -> Estimates:
        """The pass rate, with the mean score if there are scores."""
        tops = [verdict.out_of for verdict in self if isinstance(verdict, Score)]
        if not tops:
            return Estimates([self.pass_rate])
        score = mean(self.verdicts).named("mean score")
        if score.low is not None and score.high is not None:
            score = replace(score, low=max(1, score.low), high=min(*tops, score.high))
        return Estimates([self.pass_rate, score])

    def sections(self) -> list[Section]:
        columns = ("item", "score", "critical", "note")
        shown = [{key: row[key] for key in columns if key in row} for row in self.rows()]
        causes = ", ".join(f"{count} {cause}" for cause, count in self.non_verdicts.items())
        worst, best = self.pass_rate_bounds
        caveat = f"No verdict: {causes}. With those, the pass rate is {worst:.3f} to {best:.3f}."
        return [shown, self.summary(), caveat if causes else "Every item has a verdict."]

    def to_json(self) -> Row:
        summary = {"summary": self.summary().to_json(), "non_verdicts": self.non_verdicts}
        return {**summary, "pass_rate_bounds": self.pass_rate_bounds, "items": self.rows()}


def _fields(verdict: Verdict | Score | NoVerdict) -> Row:
    if isinstance(verdict, NoVerdict):
        return {"score": None, "note": str(verdict), "raw": verdict.text}
    if isinstance(verdict, Score):
        fields: Row = {
            "score": verdict.score,
            "out_of": verdict.out_of,
            "critical": verdict.critical,
        }
    else:
        fields = {"score": "pass" if verdict.passed else "fail"}
    return {**fields, "confidence": verdict.confidence, "note": verdict.reason}
