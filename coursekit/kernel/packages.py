"""In the page, install each package when code first imports it."""

import gc
import importlib
import sys
from collections.abc import Awaitable, Callable, Iterable

from coursekit.kernel.collector import without_collections
from coursekit.kernel.output import OUTPUT
from coursekit.kernel.threadless import adapt_installed


class Packages:
    def __init__(self, modules: Iterable[str], install: Callable[[str], Awaitable[None]]) -> None:
        self._not_installed = set(modules)
        self._install = install

    async def load(self, modules: set[str]) -> None:
        for module in sorted(modules & self._not_installed):
            await self._install(module)
            importlib.invalidate_caches()
            gc.collect()
            # Imported here, so that a check's time limit covers the learner's work alone.
            with OUTPUT.sent_to(lambda _kind, _content: None), without_collections():
                adapt_installed()
                importlib.import_module(module)
                gc.freeze()
            self._not_installed -= {module, *sys.modules}

    def lacking_for(self, error: BaseException | None) -> set[str]:
        """Return the modules that the error lacked, and that can be installed."""
        missing = set()
        while error is not None:
            if isinstance(error, ModuleNotFoundError) and error.name:
                missing.add(error.name.partition(".")[0])
            error = error.__context__
        return missing & self._not_installed
