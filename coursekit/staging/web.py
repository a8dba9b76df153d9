"""Build the page's script and the Python runtime from the pinned npm packages."""

import logging
import shutil
from pathlib import Path

from filelock import FileLock

from coursekit.fingerprint import engine_files, fingerprint, fingerprint_files
from coursekit.staging.cache import cache_folder, cached
from coursekit.staging.linker import with_quicker_linker
from coursekit.staging.packing import pack
from coursekit.staging.programs import run

WEB = Path(__file__).parents[1] / "web"
log = logging.getLogger("mkdocs.plugins.coursekit")


def node_modules() -> Path:
    """Install the npm packages, unless those of this lock file are there already."""
    modules = WEB / "node_modules"
    stamp = modules / f".installed-{_lock_fingerprint()}"
    with FileLock(cache_folder() / "npm.lock"):
        if not stamp.exists():
            log.info("Installing the pinned npm packages")
            run("npm", "ci", "--include=dev", "--ignore-scripts", cwd=WEB)
            stamp.touch()
    return modules


def bundle() -> Path:
    """Return the folder of the bundled scripts and styles."""

    def fill(folder: Path) -> None:
        node_modules()
        run("node", "scripts/bundle.mjs", folder, cwd=WEB)

    sources = engine_files("web/src/**/*", "web/scripts/bundle.mjs", "web/package-lock.json")
    return cached(f"web-{fingerprint_files(sources)}", fill)


def runtime() -> Path:
    """Return the folder of Pyodide's own files."""

    def fill(folder: Path) -> None:
        pyodide = node_modules() / "pyodide"
        shutil.copy(pyodide / "python_stdlib.zip", folder)
        script = (pyodide / "pyodide.asm.mjs").read_bytes().decode()
        # Many hosts do not know that .mjs is JavaScript.
        (folder / "pyodide.asm.js").write_bytes(with_quicker_linker(script).encode())
        shutil.copy(node_modules() / "pyodide-wheels/pyodide-lock.json", folder / "wheels.json")

    sources = engine_files("web/package-lock.json", "staging/linker.py")
    return cached(f"pyodide-{fingerprint_files(sources)}", fill)


def image() -> Path:
    """Return the folder of Pyodide's binary and a started Python's memory, packed as one file."""

    def fill(folder: Path) -> None:
        binary = (node_modules() / "pyodide/pyodide.asm.wasm").read_bytes()
        log.info("Starting Python once, and packing it for the page")
        run("node", "scripts/snapshot.mjs", folder / "python.bin", cwd=WEB)
        pack(binary, (folder / "python.bin").read_bytes(), folder)

    sources = engine_files(
        "kernel/*.py", "staging/warm_up.py", "staging/packing.py", "web/scripts/snapshot.mjs"
    )
    return cached(f"image-{fingerprint(_lock_fingerprint(), fingerprint_files(sources))}", fill)


def _lock_fingerprint() -> str:
    return fingerprint_files(engine_files("web/package-lock.json"))


if __name__ == "__main__":
    node_modules()
