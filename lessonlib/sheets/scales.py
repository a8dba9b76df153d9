"""The scale that two sheets share, and which of its ratings are bad."""

import re
from typing import Any, NamedTuple

from lessonlib.sheets.ratings import NO, YES, Rating, Sheet, parse_rating
from lessonlib.stats.confusion import MOST_LABELS

_USUAL_RANGES = ((1, 5), (1, 10), (0, 10))
_RANGE = re.compile(r"(-?\d+)\s*(?:-|–|to)\s*(-?\d+)")


class Scale(NamedTuple):
    """`levels` run from worst to best. `bad` is None if nobody has said which are bad."""

    levels: list[Any]
    bad: set[Any] | None
    synonyms: dict[Rating, Rating]

    @property
    def is_numeric(self) -> bool:
        return not any(isinstance(level, str) for level in self.levels)

    def ratings(self, sheet: Sheet, items: list[str]) -> list[Any]:
        given = [sheet.scores.get(item) for item in items]
        return [r and self.synonyms[r] for r in given] if self.synonyms else given


def shared_scale(first: Sheet, second: Sheet, scale: str | None, pass_mark: str | None) -> Scale:
    """Return the scale, or raise a ValueError that names the row of a score that is off it."""
    sheets = (first, second)
    seen = [[r for r in dict.fromkeys(sheet.scores.values()) if r is not None] for sheet in sheets]
    for sheet, ratings in zip(sheets, seen, strict=True):
        if not ratings:
            raise ValueError(f"{sheet.path} has no scores: they are all blank.")
    everything = list(dict.fromkeys(seen[0] + seen[1]))
    numbers = [r for r in everything if not isinstance(r, str)]
    stated_range = _RANGE.fullmatch(scale.strip()) if scale else None
    synonyms: dict[Rating, Rating] = {}
    levels: list[Any]

    if stated_range or (numbers and not scale):
        low, high = (
            map(int, stated_range.groups()) if stated_range else _likely_range(seen, numbers)
        )
        if high <= low:
            raise ValueError(f"The scale {scale!r} must run from low to high.")
        whole = range(int(low), int(high) + 1) if high - low < MOST_LABELS else []
        levels = sorted(
            {*(n for n in whole if n >= low), *(n for n in numbers if low <= n <= high)}
        )
        described, default_mark = f"{low:g}-{high:g}", (low + high) / 2
        default_bad = {level for level in levels if level < default_mark}
    elif not scale and _is_pass_fail(seen):
        synonyms = {
            word: "pass" if word in YES else "fail" for word in everything if word in YES | NO
        }
        levels, described, default_bad = ["fail", "pass"], "fail,pass", {"fail"}
    else:
        named = [parse_rating(word) for word in scale.split(",")] if scale else sorted(everything)
        levels = [level for level in dict.fromkeys(named) if level is not None]
        described, default_bad = scale or "", set(levels) & NO

    allowed = {*levels, *synonyms}
    for sheet, ratings in zip(sheets, seen, strict=True):
        for rating in ratings:
            if rating not in allowed:
                advice = "" if scale else " If the scale is another, state it, as in --scale 1-10."
                raise ValueError(
                    f"{sheet.first_with(rating)}: the score {rating!r} is not on the scale "
                    f"{described}.{advice}"
                )
    bad = (
        _below(pass_mark, levels, is_ordered=bool(scale or numbers or synonyms))
        if pass_mark
        else default_bad
    )
    return Scale(levels, bad if bad or numbers or pass_mark else None, synonyms)


def _likely_range(seen: list[list[Rating]], numbers: list[float]) -> tuple[float, float]:
    """Return the narrowest usual range that holds one whole sheet, so that a slip stands out."""
    if all(0 <= number <= 1 for number in numbers):
        return 0, 1
    for low, high in _USUAL_RANGES:
        for ratings in seen:
            given = [rating for rating in ratings if not isinstance(rating, str)]
            if given and all(low <= rating <= high for rating in given):
                return low, high
    if any(set(ratings) == {0, 1} for ratings in seen):
        return 0, 1
    return min(*numbers, 1), max(*numbers, 5)


def _is_pass_fail(seen: list[list[Rating]]) -> bool:
    return any(set(ratings) <= YES | NO for ratings in seen)


def _below(pass_mark: str, levels: list[Any], is_ordered: bool) -> set[Any]:
    mark = parse_rating(pass_mark)
    if not is_ordered:
        raise ValueError("A pass mark on labels needs their order, as in --scale poor,fair,good.")
    if mark in levels:
        return set(levels[: levels.index(mark)])
    if (
        mark is None
        or isinstance(mark, str)
        or isinstance(levels[0], str)
        or not levels[0] < mark < levels[-1]
    ):
        raise ValueError(f"The pass mark {pass_mark!r} is not on the scale.")
    return {level for level in levels if level < mark}
