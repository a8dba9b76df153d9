"""Word the result of a failed test."""

import re
from html import escape
from typing import NamedTuple

from coursekit.kernel.asserts import FailedComparison
from coursekit.kernel.borrowing import Borrowed
from coursekit.kernel.rich import shorten
from coursekit.kernel.tracebacks import Failure, describe
from coursekit.kernel.watching import MissingName, Trail, show


class Feedback(NamedTuple):
    """A message, the facts behind it as (label, text), and the exception if there was one."""

    message: str
    facts: list[tuple[str, str]]
    failure: Failure | None = None

    def text(self) -> str:
        facts = [f"{label}: {text}" for label, text in self.facts]
        return "\n".join([self.message, *facts, *([self.failure.text] if self.failure else [])])

    def html(self) -> str:
        message = re.sub(r"`([^`]+)`", r"<code>\1</code>", escape(self.message))
        facts = "".join(f"<dt>{label}</dt><dd>{escape(text)}</dd>" for label, text in self.facts)
        body = f"<p>{message}</p>" + (f"<dl>{facts}</dl>" if facts else "")
        return f'<div class="ck-feedback">{body}</div>{self.failure.html if self.failure else ""}'


def for_failed_test(error: BaseException, trail: Trail, filename: str) -> Feedback:
    """Say what the test tried, what came back and what it expected."""
    if isinstance(error, MissingName | Borrowed):
        return Feedback(str(error), [])
    attempt = trail.subject(error.sides if isinstance(error, FailedComparison) else [])
    returned = [attempt.result] if attempt and attempt.finished else []
    facts = [("Tried", attempt.tried)] if attempt else []
    message, failure = str(error), describe(error, filename)
    is_verdict = isinstance(error, AssertionError) and failure.line is None

    if isinstance(error, FailedComparison):
        got, wording, expected = error.got_and_expected(returned)
        message = message or "That is not the expected result."
        facts += [("Whole result", show(value)) for value in returned if show(value) != show(got)]
        facts += [("Got", show(got)), ("Expected", wording + show(expected))]
    else:
        facts += [("Got", show(value)) for value in returned]
        if failure.line is not None or (attempt and not attempt.finished and not is_verdict):
            message = "Your code raised an error."
        elif not is_verdict:
            message = "The check could not use this result. Compare its shape with the task."
    if attempt and attempt.lacks_return and returned and returned[0] is None:
        message += " Your function has no `return`, so it gives `None`."
    if trail.printed:
        facts.append(("Printed", shorten("".join(trail.printed).rstrip("\n"), 2000)))
    return Feedback(message, facts, None if is_verdict else failure)
