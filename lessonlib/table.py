"""Rows that show as a table, in the page and in a terminal."""

import html
from collections.abc import Iterable, Mapping


class Table:
    """Show rows as a table. Each row is a dict, whose keys are the column names.

    >>> Table([{"judge": "strong", "kappa": 0.812}, {"judge": "small", "kappa": 0.4}])
    judge   kappa
    strong  0.81
    small   0.40
    """

    def __init__(self, rows: Iterable[Mapping[str, object]], digits: int = 2) -> None:
        self.rows = [dict(row) for row in rows]
        self._digits = digits

    def _lines(self) -> list[list[str]]:
        columns = list(dict.fromkeys(column for row in self.rows for column in row))
        body = [[self._show(row.get(column)) for column in columns] for row in self.rows]
        return [[self._show(column) for column in columns], *body]

    def _show(self, value: object) -> str:
        if isinstance(value, float):
            return f"{value:.{self._digits}f}"
        return "" if value is None else printable(str(value))

    def __repr__(self) -> str:
        lines = self._lines()
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)

    def _repr_html_(self) -> str:
        header, *body = ([html.escape(text) for text in line] for line in self._lines())
        return html_table(header, body)


def html_table(header: list[str], body: Iterable[list[str]]) -> str:
    """Lay out cells that are already HTML."""

    def row(tag: str, cells: list[str]) -> str:
        return "<tr>" + "".join(f"<{tag}>{cell}</{tag}>" for cell in cells) + "</tr>"

    head = f"<thead>{row('th', header)}</thead>" if header else ""
    return f'<table class="rows">{head}<tbody>{"".join(row("td", r) for r in body)}</tbody></table>'


def printable(text: str) -> str:
    """Return one line, with nothing in it that a terminal would take as a command."""
    text = " ".join(text.split()) if not text.isprintable() else text
    if text.isprintable():
        return text
    return "".join(c if c.isprintable() or c == "\u200d" else ascii(c)[1:-1] for c in text)
