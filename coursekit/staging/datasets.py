"""Other people's data, which a manifest pins and the course never keeps."""

import logging
import re
import tomllib
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import quote

from coursekit.course import Course, CourseError
from coursekit.staging.cache import cached
from coursekit.staging.downloader import Downloader, sha256_of

FOLDER = "datasets"
_PLAIN_PATH = re.compile(r"[\w-][\w. -]*(/[\w-][\w. -]*)*")
# Kept for the whole process, so that `serve` does not wait for a silent host at every edit.
_downloader = Downloader()
log = logging.getLogger("mkdocs.plugins.coursekit")


class PinnedFile(NamedTuple):
    """`name` is the path that code opens."""

    name: str
    url: str
    size: int
    sha256: str


class Datasets:
    """`at_hand` has each file that the build could get, and `missing` why it lacks a data set."""

    def __init__(self, course: Course) -> None:
        self.pinned = _read_manifest(course)
        self.at_hand: dict[str, Path] = {}
        self.missing: dict[str, str] = {}
        for dataset, files in self.pinned.items():
            try:
                self.at_hand |= {
                    file.name: _local(course, file) or _fetched(file) for file in files
                }
            except ConnectionError as error:
                self.missing[dataset] = str(error)
                log.info(
                    "Building without the data set %s, which is not in `datasets_folder`, and "
                    "whose origin did not give it (%s). Its pages will fetch it from there.",
                    *(dataset, error),
                )

    def files(self, datasets: Iterable[str]) -> list[PinnedFile]:
        return [file for dataset in datasets for file in self.pinned[dataset]]


def _read_manifest(course: Course) -> dict[str, list[PinnedFile]]:
    try:
        listed = tomllib.loads(course.read_named("manifest", course.datasets))
    except tomllib.TOMLDecodeError as error:
        raise CourseError(f"{course.datasets}: {error}") from error
    return {name: _pinned(course, name, entry) for name, entry in listed.items()}


def _pinned(course: Course, dataset: str, entry: Any) -> list[PinnedFile]:
    match entry:
        case {"origin": str(origin), "commit": str(commit), "files": dict(files)} if re.match(
            "https?://", origin
        ):
            origin = f"{origin.rstrip('/')}/{commit}"
        case _:
            raise CourseError(
                f"{course.datasets}: [{dataset}] needs a web `origin`, a `commit` and `files`."
            )
    pinned = []
    for path, pin in files.items():
        name = f"{FOLDER}/{dataset}/{path}"
        match pin:
            case {"bytes": int(size), "sha256": str(sha256)} if _PLAIN_PATH.fullmatch(
                name
            ) and re.fullmatch("[0-9a-f]{64}", sha256):
                pinned.append(PinnedFile(name, f"{origin}/{quote(path)}", size, sha256))
            case _:
                raise CourseError(
                    f"{course.datasets}: {path!r} of [{dataset}] needs a plain relative path, "
                    "`bytes` and `sha256`."
                )
    return pinned


def _local(course: Course, file: PinnedFile) -> Path | None:
    path = course.root / course.datasets_folder / Path(file.name).relative_to(FOLDER)
    if not (course.datasets_folder and path.is_file()):
        return None
    if sha256_of(path.read_bytes()) != file.sha256:
        raise CourseError(f"{path} does not match its SHA-256 in {course.datasets}.")
    return path


def _fetched(file: PinnedFile) -> Path:
    def fill(folder: Path) -> None:
        content = _downloader.get(file.url, file.sha256, file.size)
        (folder / Path(file.name).name).write_bytes(content)

    (path,) = cached(f"dataset-{file.sha256[:16]}", fill).iterdir()
    return path
