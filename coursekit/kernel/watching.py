"""Watch how a test uses the learner's module, so that a failure can say what was tried."""

import functools
import inspect
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from types import FunctionType, ModuleType
from typing import Any

from coursekit.kernel.borrowing import refusing
from coursekit.kernel.output import Kind
from coursekit.kernel.rich import shorten


class MissingName(AttributeError):
    """A test asked for a name that the learner's code does not define."""


@dataclass
class Attempt:
    """One call of a learner's function, or one look at a variable."""

    tried: str
    result: object = None
    finished: bool = False
    function: Callable[..., Any] | None = None

    @property
    def lacks_return(self) -> bool:
        try:
            return self.function is not None and "return" not in inspect.getsource(self.function)
        except (OSError, TypeError):
            return False


@dataclass
class Trail:
    """What one test did with the learner's code, and what its last call printed."""

    attempts: list[Attempt] = field(default_factory=list)
    printed: list[str] = field(default_factory=list)

    def keep(self, kind: Kind, content: str) -> None:
        if kind != "html":
            self.printed.append(content)

    def begin_call(
        self,
        name: str,
        function: Callable[..., Any],
        args: tuple[object, ...],
        kwargs: dict[str, object],
    ) -> Attempt:
        shown = [*map(show, args), *(f"{key}={show(arg)}" for key, arg in kwargs.items())]
        self.attempts = [Attempt(f"{name}({', '.join(shown)})", function=function)]
        self.printed.clear()
        return self.attempts[0]

    def subject(self, compared: list[object]) -> Attempt | None:
        """Return the attempt that a failure is about: a value that was compared, if one was."""
        if self.attempts and self.attempts[0].function:
            return self.attempts[0]
        matches = (a for value in compared for a in self.attempts[::-1] if a.result is value)
        return next(matches, self.attempts[-1] if self.attempts else None)


class Watched:
    """Stands in for the learner's module, and notes each use of it in a trail."""

    def __init__(
        self, module: ModuleType, trail: Trail, not_allowed: Sequence[FunctionType]
    ) -> None:
        vars(self).update(_module=module, _trail=trail, _not_allowed=not_allowed)

    def __setattr__(self, name: str, value: object) -> None:
        setattr(self._module, name, value)

    def __getattr__(self, name: str) -> Any:
        if not hasattr(self._module, name):
            raise MissingName(f"Your code needs to define `{name}`. Check the spelling.")
        value = getattr(self._module, name)
        if inspect.isclass(value) or not hasattr(value, "__name__") or not callable(value):
            if not callable(value):
                self._trail.attempts.append(Attempt(name, value, finished=True))
            return value

        def call(*args: object, **kwargs: object) -> object:
            attempt = self._trail.begin_call(name, value, args, kwargs)
            with refusing(self._not_allowed):
                attempt.result, attempt.finished = value(*args, **kwargs), True
            return attempt.result

        async def call_async(*args: object, **kwargs: object) -> object:
            attempt = self._trail.begin_call(name, value, args, kwargs)
            with refusing(self._not_allowed):
                attempt.result, attempt.finished = await value(*args, **kwargs), True
            return attempt.result

        return functools.wraps(value)(call_async if inspect.iscoroutinefunction(value) else call)


def show(value: object) -> str:
    """Return a value's repr, at a length that fits in feedback."""
    try:
        return shorten(repr(value), 700)
    except Exception:  # The learner's own __repr__ may be the broken part.
        return f"<a {type(value).__name__}>"
