"""In the page, keep the time that packages spend importing their parts out of a check's limit."""

import time
from collections.abc import Callable, Iterable

_PAUSE_SECONDS = 0.2


class LateImports:
    """A finder that finds nothing. It restarts the clock as a package imports a new module."""

    def __init__(self, packages: Iterable[str], restart_clock: Callable[[], None]) -> None:
        self._packages = frozenset(packages)
        self._restart_clock = restart_clock
        self._seen: set[str] = set()
        self._restarted = 0.0

    def find_spec(self, name: str, path: object, target: object = None) -> None:
        # Each name counts once, so that an endless loop around a failing import still ends.
        if name.partition(".")[0] in self._packages and name not in self._seen:
            self._seen.add(name)
            if time.monotonic() - self._restarted > _PAUSE_SECONDS:
                self._restarted = time.monotonic()
                self._restart_clock()
