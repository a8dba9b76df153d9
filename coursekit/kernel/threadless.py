"""The page has no threads. Make packages that would start one do the work in place."""

import contextvars
import importlib
from collections.abc import Callable
from importlib.util import find_spec
from typing import Any


def adapt_installed() -> None:
    """Adapt each such package that is installed, before another package takes names from it."""
    for package in [*_WAITING]:
        if find_spec(package):
            _WAITING.pop(package)()


def _adapt_anyio() -> None:
    """Packages call plain functions from async code through this, and may hide its error."""

    async def run_sync(function: Callable[..., object], *args: object, **_: object) -> object:
        return contextvars.copy_context().run(function, *args)

    vars(importlib.import_module("anyio.to_thread"))["run_sync"] = run_sync


def _adapt_rich() -> None:
    """A progress bar redraws itself from a thread."""
    live = importlib.import_module("rich.live").Live
    start = live.start

    def start_still(self: Any, refresh: bool = False) -> None:
        self.auto_refresh = False
        start(self, refresh)

    live.start = start_still


_WAITING = {"anyio": _adapt_anyio, "rich": _adapt_rich}
