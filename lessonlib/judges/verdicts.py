"""What a judge can decide, and the value that stands in when it decides nothing."""

from dataclasses import dataclass
from typing import Literal

Position = Literal["first", "second", "tie"]


@dataclass(frozen=True)
class Verdict:
    """Pass or fail, with the reason. True in an `if` when the answer passed."""

    passed: bool
    reason: str
    confidence: float | None = None

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        return f"{'PASS' if self.passed else 'FAIL'}: {self.reason}"


@dataclass(frozen=True)
class Score:
    """A whole number from 1 to `out_of`, with the reason. `critical` marks a harmful fault."""

    score: int
    out_of: int
    reason: str
    critical: bool = False
    confidence: float | None = None

    @property
    def passed(self) -> bool:
        """True from 3 of 5, or 6 of 10, unless critical. Worked out here, never asked."""
        return self.score > self.out_of / 2 and not self.critical

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        return f"{self.score}/{self.out_of}{', CRITICAL' if self.critical else ''}: {self.reason}"


@dataclass(frozen=True)
class Preference:
    """The position that a pairwise judge chose in one call: "first", "second" or "tie"."""

    position: Position
    reason: str
    confidence: float | None = None


@dataclass(frozen=True)
class NoVerdict:
    """A response that holds no decision, with its raw text and what was wrong with it.

    It is neither a pass nor a fail: it has no `passed`, and raises an error in an `if`. The
    statistics leave it out of n, and count it as missing.
    """

    cause: Literal["refused", "cut off", "invalid"]
    text: str
    detail: str = ""

    def __bool__(self) -> bool:
        raise TypeError(f"The judge gave no verdict ({self.cause}), so this is not true or false.")

    def __str__(self) -> str:
        return f"NO VERDICT ({self.cause}): {self.detail}"
