"""Watch how a test uses the learner's module, so that a failure can say what was tried."""

import functools
import inspect
from dataclasses import dataclass
from types import FunctionType, ModuleType
from typing import Any

from coursekit.kernel.rich import shorten


class MissingName(AttributeError):
    """A test asked for a name that the learner's code does not define."""


@dataclass
class Attempt:
    """One call of a learner's function, or one look at a variable."""

    tried: str
    result: object = None
    finished: bool = False


class Watched:
    """Stands in for the learner's module, and appends each use of it to `attempts`."""

    def __init__(self, module: ModuleType, attempts: list[Attempt]) -> None:
        vars(self).update(_module=module, _attempts=attempts)

    def __setattr__(self, name: str, value: object) -> None:
        setattr(self._module, name, value)

    def __getattr__(self, name: str) -> Any:
        if not hasattr(self._module, name):
            raise MissingName(f"Your code needs to define `{name}`. Check the spelling.")
        value = getattr(self._module, name)
        if not isinstance(value, FunctionType):
            if not callable(value):
                self._attempts.append(Attempt(name, value, finished=True))
            return value

        def begin(args: tuple[object, ...], kwargs: dict[str, object]) -> Attempt:
            shown = [*map(show, args), *(f"{key}={show(arg)}" for key, arg in kwargs.items())]
            self._attempts.append(attempt := Attempt(f"{name}({', '.join(shown)})"))
            return attempt

        def call(*args: object, **kwargs: object) -> object:
            attempt = begin(args, kwargs)
            attempt.result, attempt.finished = value(*args, **kwargs), True
            return attempt.result

        async def call_async(*args: object, **kwargs: object) -> object:
            attempt = begin(args, kwargs)
            attempt.result, attempt.finished = await value(*args, **kwargs), True
            return attempt.result

        return functools.wraps(value)(call_async if inspect.iscoroutinefunction(value) else call)


def show(value: object) -> str:
    """Return a value's repr, at a length that fits in feedback."""
    return shorten(repr(value), 700)
