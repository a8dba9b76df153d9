"""Fit a Python that has just woken from the build's snapshot to this page."""

import os
import random
import sys
from collections.abc import Callable, Iterable
from pathlib import Path

from coursekit.kernel.late_imports import LateImports
from coursekit.kernel.later_modules import LATER_MODULES
from coursekit.kernel.utc import provide_utc


def wake(
    course_folder: str,
    bytecode_folder: str,
    fetch_stdlib: Callable[[], bool],
    packages: Iterable[str],
    restart_clock: Callable[[], None],
) -> None:
    random.seed()  # The snapshot has one state for everyone.
    Path(course_folder).mkdir(exist_ok=True)  # A course may have no library and no data.
    provide_utc()
    os.chdir(course_folder)
    sys.path.append(course_folder)
    LATER_MODULES.fetch_stdlib = fetch_stdlib
    sys.meta_path[:] = [LateImports(packages, restart_clock), *sys.meta_path, LATER_MODULES]
    # Each lesson and each check imports the library afresh, and should not compile it again.
    sys.dont_write_bytecode, sys.pycache_prefix = False, bytecode_folder
