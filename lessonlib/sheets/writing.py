"""Write CSV that is safe to open in a spreadsheet."""

import csv
from collections.abc import Iterable, Mapping
from pathlib import Path


def write_sheet(path: str | Path, rows: Iterable[Mapping[str, object]]) -> None:
    """Write rows to a new CSV file that Excel opens as UTF-8. A file is never replaced.

    Text that a spreadsheet would run as a formula gets an apostrophe in front.
    """
    rows = list(rows)
    columns = list(dict.fromkeys(column for row in rows for column in row))
    lines: list[Iterable[object]] = [
        columns,
        *([row.get(column) for column in columns] for row in rows),
    ]
    with Path(path).open("x", encoding="utf-8-sig", errors="backslashreplace", newline="") as file:
        # Every text is quoted, or a program that splits on semicolons could start a cell inside it.
        writer = csv.writer(file, quoting=csv.QUOTE_NONNUMERIC)
        writer.writerows([_as_text(cell) for cell in line] for line in lines)


def _as_text(cell: object) -> object:
    if cell is None or isinstance(cell, int | float):
        return cell
    text = str(cell)
    is_formula = text.lstrip().startswith(tuple("=+-@＝＋－＠")) or text.startswith(("\t", "\r"))
    return f"'{text}" if is_formula else text
