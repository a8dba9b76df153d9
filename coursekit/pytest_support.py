"""Run an exercise's checks.py under pytest, against its solution.

Import these names in exercises/conftest.py.
"""

import asyncio
import inspect
from pathlib import Path
from types import ModuleType

import pytest

from coursekit.authoring.exercise import Exercise
from coursekit.kernel.checking import load_learner
from coursekit.project import read_course

__all__ = ["exercises_by_folder", "learner", "pytest_pyfunc_call"]
Exercises = dict[Path, tuple[list[str], Exercise]]


@pytest.fixture(scope="session")
def exercises_by_folder(pytestconfig: pytest.Config) -> Exercises:
    _, lessons = read_course(pytestconfig.rootpath / "mkdocs.yml")
    return {e.folder: (lesson.setup, e) for lesson in lessons for e in lesson.exercises}


@pytest.fixture(scope="module")
def learner(request: pytest.FixtureRequest, exercises_by_folder: Exercises) -> ModuleType:
    setup, exercise = exercises_by_folder[request.path.resolve().parent]
    return asyncio.run(load_learner(setup, exercise.solution, str(exercise.folder / "solution.py")))


def pytest_pyfunc_call(pyfuncitem: pytest.Function) -> bool | None:
    """Await an `async def` test, as the page does."""
    if not inspect.iscoroutinefunction(pyfuncitem.obj):
        return None
    asyncio.run(pyfuncitem.obj(pyfuncitem.funcargs["learner"]))
    return True
