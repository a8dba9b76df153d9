"""markdown-exec's Pyodide fence, from its released package, with its CDN files served locally."""

import re
import shutil

from site_tests.benchmarks.browsing import Contender
from site_tests.benchmarks.peers import stock
from site_tests.benchmarks.peers.installing import CODE, built_once, installed
from site_tests.support.commands import python
from site_tests.support.courses import write

_VERSION = "1.14.1"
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


def contender():
    return Contender(
        f"markdown-exec {_VERSION}",
        built_once(_build),
        button="[...document.querySelectorAll('.pyodide-clickable')].find(b => b.onclick)",
        output="document.querySelector('.pyodide-output').textContent.includes('42')",
    )


def _build(folder):
    packages = installed([f"markdown-exec=={_VERSION}"], _NPM)
    write(folder, {"mkdocs.yml": _CONFIG, "docs/index.md": f"# Peer\n\n```pyodide\n{CODE}\n```"})
    python("-m", "mkdocs", "build", cwd=folder, PYTHONPATH=str(packages))

    site, modules = folder / "site", packages / "node_modules"
    shutil.copytree(modules / "ace-builds/src-min", site / "ace")
    shutil.copytree(modules / "@highlightjs/cdn-assets", site / "highlight")
    shutil.copytree(modules / "highlightjs-themes", site / "themes")
    stock.copy_pyodide(site / "pyodide", stock.our_wheels("micropip"))
    html = (site / "index.html").read_text(encoding="utf-8")
    for remote, local in _LOCAL.items():
        html, replaced = re.subn(remote, local, html)
        assert replaced, remote
    (site / "index.html").write_text(html, encoding="utf-8")
