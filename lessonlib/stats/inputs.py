"""Check the ratings that a statistic is given, and set aside those that are missing.

A rating is a number, a bool, a label, a Verdict or a Score. None and NoVerdict are missing.
"""

import math
from collections.abc import Callable, Iterable, Mapping, Set
from typing import Any

from lessonlib.judges.verdicts import NoVerdict, Score, Verdict

Ratings = Iterable[Any]
_PLAIN = {bool, int, str, type(None)}


def labels(ratings: Ratings) -> list[Any]:
    """Return the ratings as plain values, with None for a missing one."""
    if isinstance(ratings, str | Mapping | Set):
        raise TypeError(f"Give the ratings as a list, not a {type(ratings).__name__}.")
    values = list(ratings)
    if not values:
        raise ValueError("There are no ratings.")
    return values if set(map(type, values)) <= _PLAIN else [_plain(value) for value in values]


def numbers(ratings: Ratings) -> list[Any]:
    """As `labels`, where each must be a number or a bool."""
    values = labels(ratings)
    _require(values, lambda value: isinstance(value, int | float), "numbers")
    return values


def passes(ratings: Ratings) -> list[Any]:
    """Return True for each pass, False for each fail, and None for the rest."""
    if not isinstance(ratings, str | Mapping | Set):
        ratings = [rating.passed if isinstance(rating, Score) else rating for rating in ratings]
    values = labels(ratings)
    _require(values, lambda value: value in (0, 1), "True (pass) or False (fail)")
    return [None if value is None else bool(value) for value in values]


def complete(*columns: list[Any]) -> tuple[list[tuple[Any, ...]], int]:
    """Return the rows that have every rating, and how many don't."""
    same_length(*columns)
    rows = [row for row in zip(*columns, strict=True) if None not in row]
    return rows, len(columns[0]) - len(rows)


def same_length(*columns: list[Any]) -> None:
    if len({len(column) for column in columns}) > 1:
        lengths = " and ".join(str(len(column)) for column in columns)
        raise ValueError(f"The lists must be equally long, but have {lengths} entries.")


def between_0_and_1(**values: float) -> None:
    for name, value in values.items():
        if not 0 < value < 1:
            raise ValueError(f"{name} must be between 0 and 1, not {value!r}.")


def _plain(rating: Any) -> Any:
    if isinstance(rating, NoVerdict):
        return None
    if isinstance(rating, Verdict):
        return rating.passed
    if isinstance(rating, Score):
        return rating.score
    if hasattr(rating, "item"):  # One of NumPy's numbers.
        rating = rating.item()
    if isinstance(rating, float) and not math.isfinite(rating):
        raise ValueError(f"A rating is {rating}. Use None for a missing one.")
    if not isinstance(rating, float) and type(rating) not in _PLAIN:
        raise TypeError(f"{rating!r:.60} is not a rating. Use None for a missing one.")
    return rating


def _require(values: list[Any], is_allowed: Callable[[Any], bool], what: str) -> None:
    for value in dict.fromkeys(values):
        if value is not None and not is_allowed(value):
            raise ValueError(f"The ratings must be {what}, but one is {value!r}.")
