"""Run an exercise's hidden tests against a learner's code."""

import inspect
import re
from collections.abc import Callable
from types import ModuleType
from typing import Any, NamedTuple

from coursekit.kernel.asserts import load_checks
from coursekit.kernel.borrowing import refusing
from coursekit.kernel.execute import execute, new_module, register, run_setup
from coursekit.kernel.feedback import Feedback, for_failed_test
from coursekit.kernel.output import OUTPUT
from coursekit.kernel.tracebacks import describe
from coursekit.kernel.watching import Trail, Watched

_STEP = re.compile(r"test_step(\d+)(?:_|$)")


class CheckResult(NamedTuple):
    """No feedback means a pass. `step` is where the check stopped; 0 if no test could start."""

    step: int = 0
    feedback: Feedback | None = None
    error: BaseException | None = None


def step_of(test_name: str) -> int:
    """Return the step that a test belongs to: N for `test_stepN_…`, else 1."""
    match = _STEP.match(test_name)
    return int(match[1]) if match else 1


async def load_learner(setup: list[str], source: str, filename: str) -> ModuleType:
    """Run the setup and the learner's code in a clean module called `learner`."""
    module = new_module("learner")
    await run_setup(setup, module)
    await execute(source, filename, module)
    return module


async def check(setup: list[str], source: str, checks: str) -> CheckResult:
    """Run the tests step by step, in file order, and stop at the first failure."""
    filename = register(source, "your code")
    try:
        with OUTPUT.sent_to(Trail().keep):
            learner = await load_learner(setup, source, filename)
    except BaseException as error:
        message = "Your code raised an error before any test could start."
        return CheckResult(0, Feedback(message, [], describe(error, filename)), error)
    try:
        members = vars(load_checks(checks))
        not_allowed = members.get("NOT_ALLOWED", ())
        with refusing(not_allowed):  # Tried now, so that a wrong entry is the author's error.
            tests = _tests(members)
    except Exception as error:
        message = "The exercise's own tests could not be loaded."
        return CheckResult(0, Feedback(message, [], describe(error, filename)), error)
    for name, test in tests:
        trail = Trail()
        try:
            with OUTPUT.sent_to(trail.keep):
                outcome = test(Watched(learner, trail, not_allowed))
                if inspect.isawaitable(outcome):
                    await outcome
        except BaseException as error:
            feedback = for_failed_test(error, trail, filename)
            return CheckResult(step_of(name), feedback, error)
    return CheckResult()


def _tests(members: dict[str, Any]) -> list[tuple[str, Callable[..., Any]]]:
    tests = [
        (name, test)
        for name, test in members.items()
        if name.startswith("test_") and callable(test)
    ]
    return sorted(tests, key=lambda named: step_of(named[0]))
