"""Describe an exception with the learner's own lines only."""

import itertools
import linecache
import traceback
from html import escape
from typing import NamedTuple

from coursekit.kernel.execute import LABELS
from coursekit.kernel.explanations import explain
from coursekit.kernel.rich import shorten

_MOST_FRAMES = 8
_LONGEST_MESSAGE = 6000


class Failure(NamedTuple):
    """An exception, ready to show. `line` is in the code that was run, if it got that far."""

    classes: list[str]
    text: str
    html: str
    line: int | None


def describe(error: BaseException, filename: str) -> Failure:
    """Describe an error raised while the source called `filename` ran."""
    places = [(f.f_code.co_filename, line) for f, line in traceback.walk_tb(error.__traceback__)]
    if isinstance(error, SyntaxError) and error.filename in LABELS:
        places.append((error.filename, error.lineno or 1))
    places = [place for place in places if place[0] in LABELS]
    frames = [
        _frame(file, line, filename, repeats=sum(1 for _ in same))
        for (file, line), same in itertools.groupby(places)
    ]
    if len(frames) > _MOST_FRAMES:
        half = _MOST_FRAMES // 2
        frames[half:-half] = [f"… {len(frames) - _MOST_FRAMES:,} more calls …"]
    headline, _, detail = _message(error).partition("\n")
    trace = "\n".join(frames)
    causes = error.exceptions[:3] if isinstance(error, BaseExceptionGroup) else [error.__cause__]
    detail += "".join(f"\nCaused by {_message(cause)}" for cause in causes if cause)
    sections = (
        ("p", "ck-error-title", headline),
        ("pre", "ck-error-detail", detail.strip("\n")),
        ("pre", "ck-trace", trace),
        ("p", "ck-explanation", explain(error)),
    )
    markup = "".join(f'<{t} class="{c}">{escape(text)}</{t}>' for t, c, text in sections if text)
    return Failure(
        classes=[cls.__name__ for cls in type(error).__mro__],
        text="\n".join(filter(None, (headline, detail, trace, explain(error)))),
        html=f'<div class="ck-error">{markup}</div>',
        line=next((line for file, line in reversed(places) if file == filename), None),
    )


def _frame(file: str, line: int, current: str, repeats: int) -> str:
    where = f"Line {line}" if file == current else f"Line {line} of {LABELS[file]}"
    times = f" ({repeats:,} times)" if repeats > 1 else ""
    return f"{where}{times}:  {shorten(linecache.getline(file, line).strip(), 200)}"


def _message(error: BaseException) -> str:
    if isinstance(error, SyntaxError):
        return f"{type(error).__name__}: {error.msg}"
    # Built with the traceback, which Python needs for its "Did you mean" suggestions.
    summary = traceback.TracebackException(type(error), error, error.__traceback__, limit=0)
    return shorten("".join(summary.format_exception_only()).rstrip(), _LONGEST_MESSAGE)
