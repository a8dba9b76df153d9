"""Keep a learner from calling the library function that the exercise asks them to write."""

from collections.abc import Iterator, Sequence
from contextlib import ExitStack, contextmanager
from functools import cache
from types import CodeType, FunctionType
from typing import Any

# `refuse` runs among the other function's globals, and must close over as many variables as it.
_REFUSAL = """
def enclosing({variables}):
    def refuse(*_, **__):
        from coursekit.kernel.borrowing import Borrowed
        [{variables}]
        raise Borrowed({message!r})
    return refuse
"""


class Borrowed(BaseException):
    """Not an Exception, so that the learner's own `except Exception` lets it through."""


@contextmanager
def refusing(functions: Sequence[FunctionType]) -> Iterator[None]:
    """Swap out each function's code, which reaches it under every name that it was imported by."""
    with ExitStack() as swapped:
        for function in functions:
            original = function.__code__
            function.__code__ = _refusal(function.__qualname__, len(original.co_freevars))
            swapped.callback(setattr, function, "__code__", original)
        yield


@cache
def _refusal(name: str, free_variables: int) -> CodeType:
    variables = [f"free{number}" for number in range(free_variables)]
    message = f"Write this one yourself, without `{name}`."
    defined: dict[str, Any] = {}
    exec(_REFUSAL.format(variables=", ".join(variables), message=message), defined)
    code: CodeType = defined["enclosing"](*variables).__code__
    return code
