"""Should a candidate replace the baseline?"""

from dataclasses import dataclass
from typing import Literal

from lessonlib.report import Report, Row, Section
from lessonlib.stats.changes import compare
from lessonlib.stats.estimate import Estimates
from lessonlib.stats.inputs import Ratings, passes
from lessonlib.stats.rates import pass_rate

Outcome = Literal["ship", "hold", "not enough data"]


@dataclass(frozen=True, repr=False)
class Decision(Report):
    """The `outcome`, "ship", "hold" or "not enough data", with its `reason` and `evidence`.

    True in an `if` only for "ship".
    """

    outcome: Outcome
    reason: str
    evidence: Estimates
    critical: int

    def __bool__(self) -> bool:
        return self.outcome == "ship"

    def rows(self) -> list[Row]:
        return self.evidence.rows()

    def sections(self) -> list[Section]:
        return [f"{self.outcome.upper()}: {self.reason}", self.evidence]

    def to_json(self) -> Row:
        verdict = {"outcome": self.outcome, "reason": self.reason, "critical": self.critical}
        return {**verdict, "evidence": self.rows()}


def release_gate(
    baseline: Ratings, candidate: Ratings, *, margin: float = 0, max_critical: int = 0
) -> Decision:
    """Decide from both systems' verdicts on the same items.

    Ship if the whole interval for the change in pass rate is above `-margin`, even when every
    missing verdict counts against the candidate. Hold if it is all below, or if more than
    `max_critical` of the candidate's scores are critical. So with no margin the candidate must be
    better, and with 0.05 it must be no more than five points worse.

    >>> release_gate([True] * 60 + [False] * 40, [True] * 80 + [False] * 20).outcome
    'ship'
    >>> release_gate([True, False], [True, True]).outcome
    'not enough data'
    """
    if not 0 <= margin < 1 or max_critical < 0:
        raise ValueError("margin must be from 0 to below 1, and max_critical 0 or more.")
    old, new = passes(baseline), passes(candidate)
    critical = new.critical
    change = compare(old, new).difference
    worst = compare([v is not False for v in old], [v is True for v in new]).difference
    evidence = [pass_rate(old).named("baseline"), pass_rate(new).named("candidate"), change]
    evidence += [worst.named("difference at worst")] if change.missing else []
    bar = f"{0 - margin:g}"

    def decide(outcome: Outcome, reason: str) -> Decision:
        return Decision(outcome, reason, Estimates(evidence), critical)

    if critical > max_critical:
        return decide("hold", f"critical answers: {critical}, with {max_critical} allowed.")
    if change.high is not None and change.high < -margin:
        return decide("hold", f"the change in pass rate is below {bar}.")
    if worst.low is not None and worst.low > -margin:
        return decide("ship", f"the change in pass rate is above {bar}.")
    if change.low is None or change.low > -margin:
        return decide(
            "not enough data", f"{change.missing} missing verdicts could change the answer."
        )
    return decide("not enough data", f"the change in pass rate could be either side of {bar}.")
