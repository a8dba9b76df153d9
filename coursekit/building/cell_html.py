"""A cell or a setup block, and the code and toolbar that exercises have too."""

from functools import cache
from html import escape

import pygments
from pygments.formatters.html import HtmlFormatter
from pygments.lexers.python import PythonLexer

from coursekit.authoring.snippets import Snippet
from coursekit.building.frames import STATUS, buttons
from coursekit.building.output_html import output_html
from coursekit.kernel.names import names_in


def cell_html(cell: Snippet, pieces: list[tuple[str, str]]) -> str:
    needs = f'data-reads="{escape(dict(pieces).get("reads", "[]"))}"'
    needs += f' data-imports="{" ".join(sorted(names_in(cell.source).imports))}"'
    if cell.kind == "setup":
        return (
            f'<div class="ck-box ck-setup" data-setup {needs} data-search-exclude>'
            '<p class="ck-label">Setup · runs before every cell and exercise here</p>'
            f"{source_html(cell.source)}</div>"
        )
    options = f' data-after="{cell.after}" data-veiled' if cell.after else ""
    options += " data-raises" if cell.raises else ""
    actions = ["Run", "Stop", "Reset"]
    if cell.download:
        options += f' data-download="{escape(cell.download)}"'
        actions.append("Download")
    return (
        f'<div class="ck-box" data-cell="{cell.id}" data-state="idle"{options} '
        f"{needs} data-search-exclude>"
        f"{workspace_html(cell.source, actions, output_html(pieces))}</div>"
    )


def workspace_html(source: str, actions: list[str], output: str) -> str:
    return (
        f'<div class="ck-editor">{source_html(source)}</div><div class="ck-notices"></div>'
        f'<div class="ck-toolbar">{buttons(actions)}{STATUS}</div>'
        f"{output}"
    )


@cache
def source_html(source: str) -> str:
    """Return highlighted code whose text is exactly the source."""
    tokens = pygments.highlight(source, PythonLexer(stripnl=False), HtmlFormatter(nowrap=True))
    # The span keeps a first blank line, which the HTML parser drops right after <pre>.
    code = tokens.removesuffix("\n")
    return f'<pre class="ck-source highlight" tabindex="0"><span>{code}</span></pre>'
