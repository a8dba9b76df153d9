"""Read named columns from CSV, with any common delimiter, or from JSON Lines."""

import csv
import io
import json
from collections.abc import Iterator
from itertools import islice
from operator import itemgetter
from pathlib import Path

LIMIT_MB = 250
_HEADER_WITHIN_LINES = 50
_DELIMITERS = ",;\t|"
Rows = Iterator[tuple[int, tuple[str, ...]]]


def read_columns(path: Path, required: tuple[str, ...], optional: tuple[str, ...]) -> Rows:
    """Yield each row's number with its text in those columns. Empty rows are passed over."""
    text = _read_text(path)
    if text.lstrip().startswith("{"):
        return _json_lines(path, text, required, optional)
    return _delimited(path, text, required, optional)


def _read_text(path: Path) -> str:
    if path.suffix.lower() in (".xlsx", ".xls", ".ods", ".numbers"):
        raise ValueError(f'{path} is a workbook. Save it as "CSV UTF-8".')
    if path.stat().st_size > LIMIT_MB * 1e6:
        raise ValueError(f"{path} is larger than the limit of {LIMIT_MB} MB.")
    try:
        text = path.read_bytes().decode("utf-8-sig")
    except UnicodeDecodeError as error:
        row = error.object.count(b"\n", 0, error.start) + 1
        raise ValueError(f'{path}, row {row}: this is not UTF-8. Save it as "CSV UTF-8".') from None
    if not text.strip():
        raise ValueError(f"{path} is empty.")
    return text


def _delimited(path: Path, text: str, required: tuple[str, ...], optional: tuple[str, ...]) -> Rows:
    csv.field_size_limit(LIMIT_MB * 10**6)
    lines = io.StringIO(text, newline="")
    number, delimiter, header = _find_header(path, lines, required)
    for name in (*required, *optional):
        if header.count(name) > 1:
            raise ValueError(f"{path}, row {number}: there are two {name!r} columns.")
    width = max(at for at, name in enumerate(header) if name) + 1
    pick = itemgetter(*(header.index(n) if n in header else width for n in (*required, *optional)))
    padding = [""] * (width + 1)
    start = number + 1
    try:
        for number, cells in enumerate(_reader(lines, delimiter), start):
            if len(cells) > width and "".join(cells[width:]).strip():
                raise ValueError(
                    f"{path}, row {number}: there are more cells than column names. "
                    f"Put quotes around any value that holds {delimiter!r}."
                )
            if "".join(cells).strip():
                yield number, pick(cells + padding)
    except csv.Error as error:
        raise ValueError(f"{path}, row {number + 1}: a quote is misplaced or unclosed.") from error


def _reader(lines: Iterator[str], delimiter: str) -> Iterator[list[str]]:
    return csv.reader(lines, delimiter=delimiter, skipinitialspace=True, strict=True)


def _find_header(
    path: Path, lines: Iterator[str], required: tuple[str, ...]
) -> tuple[int, str, list[str]]:
    first = ""
    for number, line in enumerate(islice(lines, _HEADER_WITHIN_LINES), start=1):
        first = first or line.strip()
        for delimiter in _DELIMITERS:
            cells = next(csv.reader([line], delimiter=delimiter, skipinitialspace=True))
            header = [_name(cell) for cell in cells]
            if set(required) <= set(header):
                return number, delimiter, header
    raise ValueError(
        f"{path} has no header with the columns {', '.join(required)}. It begins {first[:80]!r}."
    )


def _json_lines(
    path: Path, text: str, required: tuple[str, ...], optional: tuple[str, ...]
) -> Rows:
    # Numbers stay as they were written, like the cells of a CSV file.
    decode = json.JSONDecoder(parse_float=str, parse_int=str, parse_constant=str).decode
    for number, line in enumerate(io.StringIO(text, newline=None), start=1):
        if not line.strip():
            continue
        try:
            fields = {_name(key): value for key, value in decode(line.strip()).items()}
        except (ValueError, AttributeError, RecursionError) as error:
            raise ValueError(f"{path}, row {number}: this is not one JSON object.") from error
        for name in required:
            if name not in fields:
                raise ValueError(f"{path}, row {number}: there is no {name!r} field.")
        values = [fields.get(name) for name in (*required, *optional)]
        if any(isinstance(value, list | dict) for value in values):
            raise ValueError(
                f"{path}, row {number}: a field holds a list or object, not one value."
            )
        yield number, tuple("" if value is None else str(value) for value in values)


def _name(text: str) -> str:
    return text.strip().casefold()
