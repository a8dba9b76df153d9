"""Match the rows of two sheets by item."""

import re
from itertools import filterfalse
from typing import NamedTuple

from lessonlib.sheets.ratings import Sheet, plain

_WHOLE_NUMBER = re.compile(r"0*(\d+?)(?:[.,]0*)?")


class Join(NamedTuple):
    """`matched` maps each item of the first sheet to its spelling in the second."""

    matched: dict[str, str]
    only_first: list[str]
    only_second: list[str]


def join(first: Sheet, second: Sheet) -> Join:
    """Match exactly, then what is left without regard to case, or to `007` against `7.0`."""
    matched = {item: item for item in first.scores if item in second.scores}
    left, right = (_by_loose_name(sheet, matched) for sheet in (first, second))
    matched |= {item: right[name] for name, item in left.items() if name in right}
    return Join(
        matched,
        [item for name, item in left.items() if name not in right],
        [item for name, item in right.items() if name not in left],
    )


def unmatched_message(sheet: Sheet, items: list[str]) -> str:
    if not items:
        return ""
    named = ", ".join(f"{item!r} (row {sheet.rows[item]})" for item in items[:5])
    more = f" and {len(items) - 5:,} more" if len(items) > 5 else ""
    return f"Only in {sheet.path}: {named}{more}."


def _by_loose_name(sheet: Sheet, matched: dict[str, str]) -> dict[str, str]:
    by_name: dict[str, str] = {}
    if len(matched) == len(sheet.scores):
        return by_name
    for item in filterfalse(matched.__contains__, sheet.scores):
        name = plain(item)
        number = _WHOLE_NUMBER.fullmatch(name)
        twin = by_name.setdefault(number[1] if number else name, item)
        if twin != item:
            raise ValueError(
                f"{sheet.where(item)}: the item {item!r} is too like {twin!r} in row "
                f"{sheet.rows[twin]} to tell which the other sheet means."
            )
    return by_name
