"""Rows that show as a table, in the page and in a terminal."""

import html
from collections.abc import Iterable, Mapping


class Table:
    """Show rows as a table. Each row is a dict; its keys are the column names."""

    def __init__(self, rows: Iterable[Mapping[str, object]]) -> None:
        self.rows = [dict(row) for row in rows]

    def _lines(self) -> list[list[str]]:
        columns = list(dict.fromkeys(column for row in self.rows for column in row))
        body = [[_show(row.get(column, "")) for column in columns] for row in self.rows]
        return [[str(column) for column in columns], *body]

    def __repr__(self) -> str:
        lines = self._lines()
        widths = [max(map(len, column)) for column in zip(*lines, strict=True)]
        return "\n".join("  ".join(map(str.ljust, line, widths)).rstrip() for line in lines)

    def _repr_html_(self) -> str:
        header, *body = self._lines()
        return (
            f'<table class="rows"><thead>{_html_row("th", header)}</thead>'
            f"<tbody>{''.join(_html_row('td', line) for line in body)}</tbody></table>"
        )


def _show(value: object) -> str:
    return f"{value:.2f}" if isinstance(value, float) else str(value)


def _html_row(tag: str, texts: list[str]) -> str:
    return "<tr>" + "".join(f"<{tag}>{html.escape(text)}</{tag}>" for text in texts) + "</tr>"
