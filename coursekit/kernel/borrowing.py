"""Keep a learner from calling the library function that the exercise asks them to write."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from types import FunctionType


class Borrowed(BaseException):
    """Not an Exception, so that the learner's own `except Exception` lets it through."""


@contextmanager
def refusing(functions: Sequence[FunctionType]) -> Iterator[None]:
    """Swap out each function's code, which reaches it under every name that it was imported by."""
    originals = [function.__code__ for function in functions]
    for function in functions:
        message = f"Write this one yourself, without `{function.__qualname__}`."
        constants = tuple(message if c == "message" else c for c in _refuse.__code__.co_consts)
        function.__code__ = _refuse.__code__.replace(co_consts=constants)
    try:
        yield
    finally:
        for function, code in zip(functions, originals, strict=True):
            function.__code__ = code


def _refuse(*_: object, **__: object) -> None:
    # This runs among the other function's globals.
    from coursekit.kernel.borrowing import Borrowed

    raise Borrowed("message")
