"""One lesson's Python: its shared variables, and runs of its cells and exercises."""

import asyncio
import builtins
import os
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from types import ModuleType
from typing import NamedTuple

from coursekit.kernel.checking import CheckResult, check
from coursekit.kernel.execute import execute, new_module, register, run_setup
from coursekit.kernel.names import names_in
from coursekit.kernel.output import OUTPUT, Emit
from coursekit.kernel.planning import History, Plan
from coursekit.kernel.rich import close_figures, display, is_plot_leftover, show_figures
from coursekit.kernel.tracebacks import Failure, describe

_STOCK_BUILTINS = dict(vars(builtins))
_STOCK_RECURSION_LIMIT = sys.getrecursionlimit()


class RunResult(NamedTuple):
    """How a run ended. Both fields are None if it ended well."""

    failure: Failure | None = None
    error: BaseException | None = None


class Session:
    """Starts clean. `library` names the course's packages, which are imported afresh."""

    def __init__(self, setup: list[str], library: list[str]) -> None:
        self.setup = setup
        self._library = library
        self._history = History()
        self._shared: ModuleType | None = None
        self._tasks_before = asyncio.all_tasks()
        os.environ["MPLBACKEND"] = "module://coursekit.kernel.plot_backend"
        # A deprecation inside a package is nothing that a learner can act on.
        warnings.filterwarnings("ignore", category=DeprecationWarning, module="(?!__main__)")

    def close(self) -> None:
        """Undo what this lesson's code did to the interpreter."""
        _set_builtins(_STOCK_BUILTINS)
        for task in asyncio.all_tasks() - self._tasks_before - {asyncio.current_task()}:
            task.cancel()
        sys.setrecursionlimit(_STOCK_RECURSION_LIMIT)
        self._take_library()
        close_figures()

    def plan(self, sources: list[str]) -> Plan:
        """Return the earlier cells to run before the last of `sources`."""
        given = frozenset[str]().union(*(names_in(source).defines for source in self.setup))
        return self._history.plan(sources, given)

    async def variables(self) -> ModuleType:
        """Return the module that the lesson's cells share."""
        if self._shared is None:
            module = new_module("__main__")
            await run_setup(self.setup, module)
            self._shared = module
        sys.modules["__main__"] = self._shared
        return self._shared

    async def run_cell(self, index: int, source: str, emit: Emit) -> RunResult:
        """Run a cell among the lesson's shared variables."""
        result = await self.run(source, f"cell {index + 1}", emit)
        self._history.record(index, source, succeeded=result.failure is None)
        return result

    async def run(self, source: str, label: str, emit: Emit, alone: bool = False) -> RunResult:
        """Run code and show its output. Code that runs `alone` sees only the setup, as in Check."""
        filename = register(source, label)
        with OUTPUT.sent_to(emit):
            try:
                module = new_module("__main__") if alone else await self.variables()
                if alone:
                    await run_setup(self.setup, module)
                value = await execute(source, filename, module)
                if value is not None and not is_plot_leftover(value):
                    display(value)
                show_figures()
            except BaseException as error:
                close_figures()
                with self._stock_builtins():
                    failure = describe(error, filename)
                emit("html", failure.html)
                return RunResult(failure, error)
        return RunResult()

    async def check(self, source: str, checks: str) -> CheckResult:
        """Check an exercise, untouched by anything that the lesson's cells did."""
        lessons_library = self._take_library()
        try:
            with self._stock_builtins():
                return await check(self.setup, source, checks)
        finally:
            self._take_library()
            sys.modules.update(lessons_library)
            close_figures()

    def _take_library(self) -> dict[str, ModuleType]:
        names = [name for name in sys.modules if name.partition(".")[0] in self._library]
        return {name: sys.modules.pop(name) for name in names}

    @contextmanager
    def _stock_builtins(self) -> Iterator[None]:
        changed = vars(builtins).copy()
        _set_builtins(_STOCK_BUILTINS)
        try:
            yield
        finally:
            _set_builtins(changed)


def _set_builtins(wanted: dict[str, object]) -> None:
    current = builtins.__dict__
    current.update(wanted)
    for name in current.keys() - wanted.keys():
        del current[name]
