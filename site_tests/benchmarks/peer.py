"""markdown-exec's Pyodide fence, from its released package, with its CDN files served locally."""

import json
import os
import re
import shutil
import subprocess
import sys

from coursekit.staging import web
from coursekit.staging.tools import cached, run
from coursekit.staging.wheels import WheelStore, resolve
from site_tests.support.courses import write

NAME = "markdown-exec==1.14.1"
_NPM = ("ace-builds@1.16.0", "@highlightjs/cdn-assets@11.7.0", "highlightjs-themes@1.0.0")
_LOCAL = {
    r"https://[^\"]+/ace/1\.16\.0/": "ace/",
    r"https://[^\"]+/highlight\.js/11\.7\.0/": "highlight/",
    r"https://[^\"]+/pyodide/v[^/]+/full/": "pyodide/",
    r"https://[^\"]+/highlightjs-themes@1\.0\.0/([\w-]+)\.min": r"themes/\1",
}
_CONFIG = """
    site_name: Peer
    theme: {name: material, font: false}
    markdown_extensions: [pymdownx.superfences]
    plugins: [search, markdown-exec]
"""


def build_peer(folder, code):
    def install(target):
        run(sys.executable, "-m", "pip", "install", "--no-deps", "--target=.", NAME, cwd=target)
        run("npm", "install", "--ignore-scripts", "--prefix=.", *_NPM, cwd=target)

    packages = cached("benchmark-peer", install)
    write(folder, {"mkdocs.yml": _CONFIG, "docs/index.md": f"# Peer\n\n```pyodide\n{code}\n```"})
    environment = os.environ | {"PYTHONPATH": str(packages)}
    command = [sys.executable, "-m", "mkdocs", "build"]
    subprocess.run(command, cwd=folder, env=environment, check=True, capture_output=True)

    site, modules = folder / "site", packages / "node_modules"
    shutil.copytree(modules / "ace-builds/src-min", site / "ace")
    shutil.copytree(modules / "@highlightjs/cdn-assets", site / "highlight")
    shutil.copytree(modules / "highlightjs-themes", site / "themes")
    shutil.copytree(web.node_modules() / "pyodide", site / "pyodide")
    _add_micropip(site / "pyodide")
    html = (site / "index.html").read_text(encoding="utf-8")
    for remote, local in _LOCAL.items():
        html, replaced = re.subn(remote, local, html)
        assert replaced, remote
    (site / "index.html").write_text(html, encoding="utf-8")
    return site


def _add_micropip(runtime):
    """The peer loads micropip at start-up. Ours is the same version, from another Pyodide build."""
    micropip = resolve(web.runtime() / "wheels.json", ["micropip"], {})["micropip"]
    shutil.copy(WheelStore().path(micropip), runtime)
    lock = json.loads((runtime / "pyodide-lock.json").read_bytes())
    lock["packages"]["micropip"]["sha256"] = micropip.sha256
    (runtime / "pyodide-lock.json").write_text(json.dumps(lock), encoding="utf-8")
