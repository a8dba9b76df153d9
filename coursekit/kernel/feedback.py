"""Word the result of a failed test."""

import re
from html import escape
from typing import NamedTuple

from coursekit.kernel.asserts import FailedComparison
from coursekit.kernel.rich import shorten
from coursekit.kernel.tracebacks import Failure, describe
from coursekit.kernel.watching import Attempt, MissingName, show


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


def for_failed_test(
    error: BaseException, attempts: list[Attempt], printed: str, filename: str
) -> Feedback:
    """Say what the test tried, what came back and what it expected."""
    last = attempts[-1] if attempts else None
    failure, message, facts = None, str(error) if isinstance(error, AssertionError) else "", []
    if isinstance(error, MissingName):
        return Feedback(str(error), [])
    if isinstance(error, FailedComparison):
        got, wording, expected = error.got_and_expected(
            lambda value: last is not None and value is last.result
        )
        message = message or "That is not the expected result."
        if last and last.finished and got is not last.result:
            facts.append(("Returned", show(last.result)))
        facts += [("Got", show(got)), ("Expected", wording + show(expected))]
    elif last and not last.finished:
        message, failure = "Your code raised an error.", describe(error, filename)
    else:
        if last:
            facts.append(("Got", show(last.result)))
        if not isinstance(error, AssertionError):
            message = "The check could not use this result. Compare its shape with the task."
            failure = describe(error, filename)
    if last and last.finished and last.result is None and last.tried.endswith(")"):
        message = f"Your function returned `None`. Does it end with a `return`? {message}"
    if last:
        facts.insert(0, ("Tried", last.tried))
    if printed:
        facts.append(("Printed", shorten(printed.rstrip("\n"), 2000)))
    return Feedback(message, facts, failure)
