"""Download the wheels of the course's requirements file, with the user's own pip."""

import logging
import sys
import zipfile
from pathlib import Path

from packaging.markers import Marker
from packaging.utils import canonicalize_name, parse_wheel_filename

from coursekit.course import Course, CourseError
from coursekit.fingerprint import fingerprint
from coursekit.staging.cache import cached
from coursekit.staging.pins import Pin, read_pins
from coursekit.staging.programs import run

_PYTHON = "3.14"
_PAGE = ("pyemscripten_2026_0_wasm32",)
# Any one platform would do for a wheel that loses its compiled files.
_LINUX = ("manylinux_2_28_x86_64", "manylinux2014_x86_64")
_ENVIRONMENT = {
    "implementation_name": "cpython",
    "implementation_version": f"{_PYTHON}.0",
    "os_name": "posix",
    "platform_machine": "wasm32",
    "platform_python_implementation": "CPython",
    "platform_release": "5.0.3",
    "platform_system": "Emscripten",
    "platform_version": "#1",
    "python_full_version": f"{_PYTHON}.0",
    "python_version": _PYTHON,
    "sys_platform": "emscripten",
}
log = logging.getLogger("mkdocs.plugins.coursekit")


def holds_in_page(marker: Marker | None, extra: str = "") -> bool:
    return marker is None or marker.evaluate({**_ENVIRONMENT, "extra": extra})


def download(course: Course) -> list[Path]:
    """Return the cached wheels of `requirements`."""
    pins = [pin for pin in read_pins(course) if holds_in_page(pin.requirement.marker)]
    stripped: set[str] = {canonicalize_name(name) for name in course.without_extensions}
    if unpinned := sorted(stripped - {pin.name for pin in pins}):
        raise CourseError(
            f"mkdocs.yml lists {unpinned[0]} in `without_extensions`, "
            "but the file of `requirements` does not pin it."
        )
    whole = _download(course, [pin for pin in pins if pin.name not in stripped], _PAGE)
    native = _download(course, [pin for pin in pins if pin.name in stripped], _LINUX)
    return [*whole, *map(_without_extensions, native)]


def _download(course: Course, pins: list[Pin], platforms: tuple[str, ...]) -> list[Path]:
    if not pins:
        return []
    lines = "\n".join(pin.line() for pin in pins)
    options = [
        *("--require-hashes", "--no-deps", "--only-binary=:all:", "--quiet"),
        f"--python-version={_PYTHON}",
        *(f"--platform={platform}" for platform in platforms),
    ]

    def fill(folder: Path) -> None:
        log.info("Downloading %s", ", ".join(pin.name for pin in pins))
        (folder / "pins.txt").write_text(lines, encoding="utf-8")
        try:
            run(sys.executable, "-m", "pip", "download", *options, "-r", "pins.txt", cwd=folder)
        except CourseError as error:
            raise CourseError(
                f"{course.requirements}: pip could not get a wheel for the page that matches "
                f"each pin and its hashes.\n{error}"
            ) from error

    return sorted(cached(f"pinned-{fingerprint(lines, *options)}", fill).glob("*.whl"))


def _without_extensions(wheel: Path) -> Path:
    name, version, _, _ = parse_wheel_filename(wheel.name)
    file_name = f"{name.replace('-', '_')}-{version}-py3-none-any.whl"

    def fill(folder: Path) -> None:
        with zipfile.ZipFile(wheel) as source, zipfile.ZipFile(folder / file_name, "w") as target:
            for entry in source.infolist():
                if ".so" not in Path(entry.filename).suffixes:
                    target.writestr(entry, source.read(entry))

    return cached(f"pure-{fingerprint(wheel.read_bytes())}", fill) / file_name
