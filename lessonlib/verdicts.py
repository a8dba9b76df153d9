"""Turn a model's text into a verdict, or say why it holds none."""

import json
import re
from dataclasses import dataclass
from typing import Literal

from lessonlib.models import Response

_CODE_FENCE = re.compile(r"```(?:json)?(.*)```", re.DOTALL)


@dataclass(frozen=True)
class Verdict:
    """A judge's decision, with its reason. True in an `if` when the answer passed."""

    passed: bool
    reason: str

    def __bool__(self) -> bool:
        return self.passed

    def __str__(self) -> str:
        return f"{'PASS' if self.passed else 'FAIL'}: {self.reason}"


@dataclass(frozen=True)
class NoVerdict:
    """A response that holds no decision. It is neither a pass nor a fail."""

    cause: Literal["refused", "cut off", "invalid"]
    text: str

    def __bool__(self) -> bool:
        raise TypeError(f"The judge gave no verdict ({self.cause}), so this is not true or false.")

    def __str__(self) -> str:
        return f"NO VERDICT ({self.cause}): {self.text!r}"


def read_verdict(response: Response) -> Verdict | NoVerdict:
    """Accept one JSON object, bare or in a code fence, with a reason and PASS or FAIL."""
    if response.finish_reason == "length":
        return NoVerdict("cut off", response.text)
    if response.finish_reason == "content_filter":
        return NoVerdict("refused", response.text)
    fenced = _CODE_FENCE.fullmatch(response.text.strip())
    try:
        fields = json.loads(fenced[1] if fenced else response.text)
    except ValueError:
        fields = None
    match fields:
        case {"reason": str(reason), "verdict": str(word)} if word.upper() in {"PASS", "FAIL"}:
            return Verdict(word.upper() == "PASS", reason)
    return NoVerdict("invalid", response.text)
