"""Install the peers' released packages, and keep what they build, in coursekit's cache."""

import sys
from pathlib import Path

from coursekit.fingerprint import fingerprint
from coursekit.staging import web
from coursekit.staging.cache import cached
from coursekit.staging.programs import run

CODE = "print(6 * 7)"


def installed(from_pip, from_npm=()):
    def install(target):
        pip = (sys.executable, "-m", "pip", "install", "--no-deps", "--target=.")
        run(*pip, *from_pip, cwd=target)
        if from_npm:
            run("npm", "install", "--ignore-scripts", "--prefix=.", *from_npm, cwd=target)

    return cached(f"benchmark-packages-{fingerprint(*from_pip, *from_npm)}", install)


def built_once(build):
    """Return the site that `build` writes in a folder, until Pyodide or this package changes."""
    sources = (path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py")))
    version = fingerprint(web.runtime().name, *sources)
    return cached(f"benchmark-{build.__module__.rpartition('.')[2]}-{version}", build) / "site"
