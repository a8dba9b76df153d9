"""One lesson's Python: its shared variables, and runs of its cells and exercises."""

import importlib
import os
import sys
import warnings
from contextlib import ExitStack
from types import ModuleType
from typing import NamedTuple

from coursekit.kernel.checking import CheckResult, check
from coursekit.kernel.execute import execute, new_module, register, run_setup
from coursekit.kernel.interpreter import Interpreter
from coursekit.kernel.names import names_in
from coursekit.kernel.output import OUTPUT, Emit
from coursekit.kernel.planning import History, Plan, Run
from coursekit.kernel.rich import close_figures, display, is_plot_leftover, show_figures
from coursekit.kernel.tracebacks import Failure, describe


class RunResult(NamedTuple):
    """How a run ended. Both fields are None if it ended well."""

    failure: Failure | None = None
    error: BaseException | None = None


class Session:
    """Starts clean. `library` names the course's packages, which are imported afresh.

    `live` names the package that is told of each run, and of the `connection` to a live model.
    """

    def __init__(self, setup: list[str], library: list[str], live: str = "") -> None:
        self.setup = setup
        self.connection: object = None
        self._live = live
        self.interpreter = Interpreter(library)
        self._history = History()
        self._shared: ModuleType | None = None
        os.environ["MPLBACKEND"] = "module://coursekit.kernel.plot_backend"
        # A deprecation inside a package is nothing that a learner can act on.
        warnings.filterwarnings("ignore", category=DeprecationWarning, module="(?!__main__)")

    def close(self) -> None:
        """Undo what this lesson's code did to the interpreter."""
        self.interpreter.restore()

    def plan(self, sources: list[str]) -> Plan:
        """Return the earlier cells to run before the last of `sources`, and clear the way."""
        given = frozenset[str]().union(*(names_in(source).defines for source in self.setup))
        plan = self._history.plan(sources, given)
        if plan.from_scratch:
            self._history, self._shared = History(), None
        return plan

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
        self._history.record(Run(index, source, succeeded=result.failure is None))
        return result

    async def run(self, source: str, label: str, emit: Emit, alone: bool = False) -> RunResult:
        """Run code and show its output. Code that runs `alone` sees only the setup, as in Check."""
        filename = register(source, label)
        self.interpreter.before_running(source)
        with OUTPUT.sent_to(emit), ExitStack() as afterwards:
            try:
                if self._live:
                    begin = importlib.import_module(self._live).begin
                    if end := begin(self.connection, lambda origin: emit("origin", origin)):
                        afterwards.callback(end)
                module = new_module("__main__") if alone else await self.variables()
                if alone:
                    await run_setup(self.setup, module)
                value = await execute(source, filename, module)
                if value is not None and not is_plot_leftover(value):
                    display(value)
                show_figures()
            except BaseException as error:
                close_figures()
                if isinstance(error, SystemExit) and not error.code:
                    return RunResult()
                with self.interpreter.as_new():
                    failure = describe(error, filename)
                emit("html", failure.html)
                return RunResult(failure, error)
        return RunResult()

    async def check(self, source: str, checks: str) -> CheckResult:
        """Check an exercise, untouched by anything that the lesson's cells did."""
        self.interpreter.before_running(source)
        try:
            with self.interpreter.as_new():
                return await check(self.setup, source, checks)
        finally:
            close_figures()
