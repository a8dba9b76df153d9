"""The confusion table: how often each rating by one rater met each rating by the other."""

import html
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from lessonlib.drawing import heat_cell
from lessonlib.report import Report, Row, Section
from lessonlib.stats.inputs import Ratings, labels, same_items, same_scale
from lessonlib.table import html_table

MOST_LABELS = 30


@dataclass(frozen=True, repr=False)
class Confusion(Report):
    """`counts[row][column]`, with the first rater in rows. In a page it is a heat map."""

    scale: list[Any]
    counts: list[list[int]]
    missing: int = 0
    raters: tuple[str, str] = ("first", "second")

    @property
    def n(self) -> int:
        """How many items both raters rated."""
        return sum(map(sum, self.counts))

    def __getitem__(self, ratings: tuple[Any, Any]) -> int:
        first, second = map(self.scale.index, ratings)
        return self.counts[first][second]

    def rows(self) -> list[Row]:
        names, corner = [str(label) for label in self.scale], " \\ ".join(self.raters)
        return [
            {corner: name, **dict(zip(names, row, strict=True))}
            for name, row in zip(names, self.counts, strict=True)
        ]

    def sections(self) -> list[Section]:
        return [self.rows(), self._left_out()]

    def to_json(self) -> Row:
        return {"scale": self.scale, "counts": self.counts, "missing": self.missing}

    def _repr_html_(self) -> str:
        largest = max([1, *map(max, self.counts)])
        names = [html.escape(str(label)) for label in self.scale]
        body = (
            [name, *(heat_cell(count, largest) for count in row)]
            for name, row in zip(names, self.counts, strict=True)
        )
        corner = html.escape("{} ↓ {} →".format(*self.raters))
        note = f"<p>{self._left_out()}</p>" if self.missing else ""
        return html_table([corner, *names], body) + note

    def _left_out(self) -> str:
        return f"{self.missing:,} more lack a rating." if self.missing else ""


def confusion(
    first: Ratings,
    second: Ratings,
    scale: Iterable[Any] | None = None,
    raters: tuple[str, str] = ("first", "second"),
) -> Confusion:
    """Count each pair of ratings. `scale` lists the possible ones in order, 30 at most.

    >>> table = confusion([1, 2, 2, 3], [1, 2, 3, 3], raters=("me", "judge"))
    >>> table
    me \\ judge  1  2  3
    1           1  0  0
    2           0  1  1
    3           0  0  1
    >>> table[2, 3]
    1
    """
    columns = labels(first), labels(second)
    same_items(*columns)
    same_scale(*columns)
    pairs = Counter(zip(*columns, strict=True))
    levels = scale_of((rating for pair in pairs for rating in pair), scale)
    counts = [[pairs[row, column] for column in levels] for row in levels]
    missing = sum(count for pair, count in pairs.items() if None in pair)
    return Confusion(levels, counts, missing, raters)


def scale_of(ratings: Iterable[Any], scale: Iterable[Any] | None) -> list[Any]:
    """Return the scale, checked against the ratings, or else the ratings that occur, sorted."""
    seen = [rating for rating in dict.fromkeys(ratings) if rating is not None]
    if len({isinstance(rating, str) for rating in seen}) > 1:
        raise ValueError(f"The ratings mix text and numbers: {seen[:8]}.")
    levels = sorted(seen) if scale is None else list(dict.fromkeys(scale))
    if len(levels) > MOST_LABELS:
        raise ValueError(
            f"There are {len(levels):,} different ratings, and a table holds {MOST_LABELS}. "
            "Round them first, or use a rank correlation."
        )
    for rating in seen:
        if rating not in levels:
            raise ValueError(f"The rating {rating!r} is not on the scale {levels}.")
    return levels
