"""Gather all that the course adds to the site: its script, its manifest and its Python."""

import json
from concurrent.futures import ThreadPoolExecutor

from coursekit.building.importable import require_library_importable
from coursekit.building.job_cache import Job, JobCache
from coursekit.building.prerun import Results
from coursekit.course import Course, CourseError
from coursekit.fingerprint import fingerprint
from coursekit.staging import head, web
from coursekit.staging.datasets import Datasets
from coursekit.staging.manifest import Page, describe_pages
from coursekit.staging.naming import FOLDER, NamedFiles
from coursekit.staging.requirements import page_wheels
from coursekit.staging.wheels import WheelStore


class Assets:
    def __init__(self, course: Course) -> None:
        self.files = NamedFiles()
        self.scripts: list[str] = []
        self.styles: list[str] = []
        self.datasets = Datasets(course)
        self._course = course
        self._start: dict[str, object] = {}
        self._chunks: list[str] = []
        self._runtime = web.runtime()
        self._bundle = web.bundle()
        # The first time, this takes a while, which downloads and lessons can use too.
        self._image = ThreadPoolExecutor(1).submit(web.image)
        self._wheels, self._pinned = page_wheels(course, self._runtime / "wheels.json")

    @property
    def importable(self) -> set[str]:
        """What code in the page can import, beyond the standard library."""
        from_wheels = (name for wheel in self._wheels.values() for name in wheel.imports)
        return {*self._course.library, *from_wheels}

    def head(self, pages: list[Page], url: str) -> str:
        """Return what the page at `url` adds to its head. release.py completes the build's name."""
        html = f'<meta name="coursekit-build" content="{fingerprint(*self.scripts)}">'
        html += head.theme_fixes(self._bundle, [page.url for page in pages])
        if any(page.url == url and page.lesson.runs_python for page in pages):
            root = "../" * url.count("/") or "./"
            html += head.early_start(self._bundle, root, self._start, self.scripts + self._chunks)
        return html

    def gather(self, pages: list[Page], jobs: JobCache, results: Results) -> None:
        """Fill `files`, `scripts` and `styles`."""
        bundle = f"{FOLDER}/{self._bundle.name}"
        self.files.sources |= {f"{bundle}/{path.name}": path for path in self._bundle.iterdir()}
        require_library_importable(self._course, self.importable)
        if self._course.live and self._course.live not in self._course.library:
            raise CourseError("mkdocs.yml: the package in `live` must be in `library` too.")
        completions, stopped = jobs.run(Job("completions", {"type": "completions"}, {}))
        if stopped:
            raise CourseError(f"The course's library could not be imported: {stopped}")
        self._start = self._python() | {"worker": f"{bundle}/worker.js"}
        manifest = {
            "id": self._course.id,
            "checkSeconds": self._course.check_seconds,
            "live": self._course.live,
            **describe_pages(pages, results, self.files),
            "completions": self.files.add_json("completions", completions),
            "python": self._start,
        }
        script = f"globalThis.coursekit = {json.dumps(manifest)};"
        self.scripts = [self.files.add_text("manifest", ".js", script), f"{bundle}/main.js"]
        self._chunks = sorted(f"{bundle}/{path.name}" for path in self._bundle.glob("chunk-*.js"))
        self.styles = [f"{bundle}/course.css"]

    def _python(self) -> dict[str, object]:
        library = self._course.files(self._course.library)
        sources = {name: path for name, path in library.items() if path.suffix == ".py"}
        data = {name: path for name, path in library.items() if name not in sources}
        data |= self._course.files(self._course.data_folders) | self.datasets.at_hand
        from_origin: dict[str, dict[str, str | int]] = {
            file.name: {"url": file.url, "size": file.size, "sha256": file.sha256}
            for file in self.datasets.files(self.datasets.missing)
        }
        store = WheelStore()
        paths = {name: self._pinned.get(name) or store.path(w) for name, w in self._wheels.items()}
        contents = {
            "library": self._course.library,
            "live": self._course.live,
            "sources": {
                name: {"text": self._course.read(path), "hash": fingerprint(path.read_bytes())}
                for name, path in sources.items()
            },
            "data": {name: self.files.add_data(path) for name, path in data.items()} | from_origin,
            "stdlib": self.files.add_cached(self._runtime / "python_stdlib.zip")
            | {"hash": fingerprint(self._runtime.name)},
            "wheels": {
                name: {"sha256": wheel.sha256, "imports": wheel.imports, "depends": wheel.depends}
                | self.files.add_cached(paths[name])
                for name, wheel in self._wheels.items()
            },
        }
        image = self._image.result()
        return {
            "image": {
                "url": self.files.add_cached(image / "python.bin")["url"],
                "script": self.files.add_cached(self._runtime / "pyodide.asm.js")["url"],
                **json.loads((image / "sizes.json").read_bytes()),
            },
            "contents": self.files.add_json("python", contents),
        }
