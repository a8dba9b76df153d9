"""The course that comes with the engine, and copies of it."""

import os
import shutil
from pathlib import Path

from coursekit.course import Course, CourseError
from coursekit.fingerprint import fingerprint_files
from coursekit.mentions import mentions
from coursekit.staging.cache import cached

_PACKAGE = Path(__file__).parent
# Where a wheel keeps a copy, ready made.
IN_WHEEL = _PACKAGE / "course-copy"
# A copy also gets whatever mkdocs.yml names.
_COURSE = ("mkdocs.yml", "docs", "exercises", "tools", "LICENSE")
# A copy's workflow installs these, since no registry has the engine.
_ENGINE = ("hatch_build.py", "pyproject.toml", "requirements.txt", "README.md", "LICENSE")


def copy_files() -> dict[str, Path]:
    """Return the files of a new copy, by their path in it."""
    if IN_WHEEL.is_dir():
        return _tree(IN_WHEEL)
    root = _PACKAGE.parent
    if not (root / "mkdocs.yml").is_file():
        raise CourseError(f"The engine in {root} came without a course.")
    named = {*_COURSE, *(text.partition("/")[0] for text in mentions(root / "mkdocs.yml"))}
    parts = sorted(path for path in root.iterdir() if path.name in named)
    return (
        {path.name: path for path in parts if path.is_file()}
        | Course(root, "").files(tuple(path.name for path in parts if path.is_dir()))
        | _tree(_PACKAGE / "templates")
        | {f".engine/{name}": root / name for name in _ENGINE}
        | {f".engine/coursekit/{name}": path for name, path in _tree(_PACKAGE).items()}
    )


def new_course(folder: Path) -> None:
    if folder.exists() and (not folder.is_dir() or any(folder.iterdir())):
        raise CourseError(f"{folder} is not an empty folder. Nothing was written.")
    for name, source in copy_files().items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        shutil.copyfile(source, folder / name)


def bundled_course() -> Path:
    """Return a copy in the cache, because a build writes beside its mkdocs.yml."""
    return cached(f"course-{fingerprint_files(copy_files())}", new_course)


def _tree(top: Path) -> dict[str, Path]:
    paths: list[Path] = []
    for folder, folders, files in os.walk(top):
        folders[:] = set(folders) - {"__pycache__", "node_modules"}
        paths += (Path(folder, name) for name in files)
    return {path.relative_to(top).as_posix(): path for path in sorted(paths)}
