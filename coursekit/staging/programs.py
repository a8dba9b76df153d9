"""Run the user's own npm, node and pip."""

import shutil
import subprocess
from pathlib import Path

from coursekit.course import CourseError


def run(program: str, *arguments: str | Path, cwd: Path) -> None:
    path = shutil.which(program)
    if path is None:
        raise CourseError(f"{program} was not found. Building needs Node 20 or later, with npm.")
    process = subprocess.run(
        [path, *arguments], cwd=cwd, capture_output=True, text=True, errors="replace", check=False
    )
    if process.returncode:
        command = " ".join(map(str, [program, *arguments]))
        raise CourseError(f"`{command}` failed:\n{(process.stdout + process.stderr)[-3000:]}")
