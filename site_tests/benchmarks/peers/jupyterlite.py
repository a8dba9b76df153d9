"""JupyterLite's REPL, from its released packages, with Pyodide and its wheels served locally."""

import json
import sys
from urllib.parse import quote

from coursekit.fingerprint import fingerprint
from coursekit.staging.cache import cached
from coursekit.staging.programs import run
from coursekit.staging.wheels import locked, resolve
from site_tests.benchmarks.browsing import Contender
from site_tests.benchmarks.peers import stock
from site_tests.benchmarks.peers.installing import CODE, built_once, installed
from site_tests.support.commands import python
from site_tests.support.courses import write

_VERSION = "0.8.8"
_PIP = (
    *(f"jupyterlite-core=={_VERSION}", f"jupyterlite-pyodide-kernel=={_VERSION}"),
    *("doit==0.37.0", "jupyter-core==5.9.1", "pkginfo==2.0", "traitlets==5.16.1"),
)
# What the kernel installs when it starts. Pyodide's distribution has all but the last.
_FROM_PYODIDE = ("ipython", "jedi")
_COMM = "comm==0.2.3"
_SETTINGS = {
    "jupyter-lite-schema-version": 0,
    "jupyter-config-data": {
        "litePluginSettings": {
            "@jupyterlite/pyodide-kernel-extension:kernel": {"disablePyPIFallback": True}
        }
    },
}


def contender():
    return Contender(
        f"JupyterLite {_VERSION}",
        built_once(_build),
        path=f"repl/index.html?kernel=python&code={quote(CODE)}",
        button="({ click() {} })",  # The address runs the code.
        output="document.querySelector('.jp-OutputArea-output')?.textContent.trim() === '42'",
    )


def _build(folder):
    packages, listed = installed(_PIP), locked(stock.lock_file())
    needed = resolve(stock.lock_file(), _FROM_PYODIDE, {})
    wheels = _downloaded(*(f"{name}=={listed[name]['version']}" for name in needed))
    stock.copy_pyodide(folder / "static/pyodide", wheels)
    write(folder, {"jupyter-lite.json": json.dumps(_SETTINGS)})
    extensions = [
        str(packages / "share/jupyter/labextensions/@jupyterlite/pyodide-kernel-extension")
    ]
    build = {
        "output_dir": "site",
        "apps": ["repl"],
        "no_sourcemaps": True,
        "no_unused_shared_packages": True,
        "ignore_sys_prefix": True,
        "federated_extensions": extensions,
    }
    piplite = {"piplite_urls": [*map(str, _downloaded(_COMM))]}
    config = json.dumps({"LiteBuildConfig": build, "PipliteAddon": piplite})
    write(folder, {"jupyter_lite_config.json": config})
    python("-m", "jupyterlite_core", "build", cwd=folder, PYTHONPATH=str(packages))
    # Without this address, the kernel would go to its CDN.
    assert "./static/pyodide/" in (folder / "site/jupyter-lite.json").read_text(encoding="utf-8")


def _downloaded(*pins):
    def download(folder):
        options = ("--no-deps", "--only-binary=:all:", "--python-version=3.14")
        run(sys.executable, "-m", "pip", "download", *options, *pins, cwd=folder)

    return sorted(cached(f"benchmark-wheels-{fingerprint(*pins)}", download).glob("*.whl"))
