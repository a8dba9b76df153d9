"""Work out what the wheels of the requirements file provide and need, from their own metadata."""

import inspect
import zipfile
from collections.abc import Iterator, Mapping
from functools import cache
from importlib.metadata import PathDistribution
from pathlib import Path
from typing import NamedTuple

from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from coursekit.course import Course, CourseError
from coursekit.staging.downloader import sha256_of
from coursekit.staging.pinned_wheels import download, holds_in_page
from coursekit.staging.pins import read_pins
from coursekit.staging.wheels import Wheel, locked, resolve


class _Metadata(NamedTuple):
    path: Path
    name: str
    version: str
    imports: list[str]
    requires: list[Requirement]


def page_wheels(course: Course, lock_file: Path) -> tuple[dict[str, Wheel], dict[str, Path]]:
    """Return all the wheels that the page may install, and the files of the pinned ones."""
    found = {wheel.name: wheel for wheel in map(_read, download(course))}
    versions = {name: entry["version"] for name, entry in locked(lock_file).items()}
    versions |= {name: wheel.version for name, wheel in found.items()}
    depends: dict[str, set[str]] = {name: set() for name in found}
    for name, requirement in _needs(course, found):
        needed = canonicalize_name(requirement.name)
        version = versions.get(needed)
        if version is None or not requirement.specifier.contains(version, prereleases=True):
            has = f"has {needed} {version}" if version else "does not have"
            raise CourseError(
                f"{course.requirements}: {name} needs {needed}{requirement.specifier}, "
                f"{'but' if version else 'which'} the page {has}. Pin it in this file."
            )
        depends[name].add(needed)
    pinned = {
        name: Wheel(wheel.path.name, _sha256(wheel.path), wheel.imports, sorted(depends[name]))
        for name, wheel in found.items()
    }
    files = {name: wheel.path for name, wheel in found.items()}
    return resolve(lock_file, course.packages, pinned), files


def _needs(course: Course, found: Mapping[str, _Metadata]) -> Iterator[tuple[str, Requirement]]:
    """Yield each package with a requirement of it, also of the extras that anything asks for."""
    waiting = [(name, "") for name in found]
    waiting += [(pin.name, extra) for pin in read_pins(course) for extra in pin.requirement.extras]
    seen = set()
    while waiting:
        name, extra = waiting.pop()
        if name in found and (name, extra) not in seen:
            seen.add((name, extra))
            for requirement in found[name].requires:
                if holds_in_page(requirement.marker, extra):
                    yield name, requirement
                    needed = canonicalize_name(requirement.name)
                    waiting += [(needed, other) for other in requirement.extras]


# The folder of a cached wheel is named after its content, so its path is enough of a key.
@cache
def _read(path: Path) -> _Metadata:
    with zipfile.ZipFile(path) as archive:
        (info,) = (p for p in zipfile.Path(archive).iterdir() if p.name.endswith(".dist-info"))
        distribution = PathDistribution(info)
        modules = (file for file in distribution.files or [] if file.suffix in (".py", ".so"))
        tops = {inspect.getmodulename(file.parts[0]) or file.parts[0] for file in modules}
        return _Metadata(
            path,
            canonicalize_name(distribution.name),
            distribution.version,
            sorted(filter(str.isidentifier, tops)),
            [Requirement(text) for text in distribution.requires or []],
        )


@cache
def _sha256(path: Path) -> str:
    return sha256_of(path.read_bytes())
