"""A file of answers to judge."""

from pathlib import Path

from lessonlib.data import Item
from lessonlib.sheets.reading import read_columns


def read_items(path: str | Path) -> list[Item]:
    """Read the columns `item`, `question` and `answer`, and reference notes in `expected`.

    It takes the same kinds of file as `read_sheet`. An empty answer is kept, to be judged.
    """
    items, rows = [], dict[str, int]()
    columns = read_columns(Path(path), ("item", "question", "answer"), ("expected",))
    for row, cells in columns:
        item = Item(*(cell.replace("\r\n", "\n").strip() for cell in cells))
        if not item.id or not item.question:
            raise ValueError(
                f"{path}, row {row}: the {'question' if item.id else 'item'} is blank."
            )
        if rows.setdefault(item.id, row) != row:
            raise ValueError(
                f"{path}, row {row}: the item {item.id!r} is already in row {rows[item.id]}."
            )
        items.append(item)
    if not items:
        raise ValueError(f"{path} has a header, but no rows.")
    return items
