"""Agreement among any number of raters."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import accumulate
from operator import mul
from typing import Any, Literal

from lessonlib.stats.confusion import scale_of
from lessonlib.stats.estimate import Estimate
from lessonlib.stats.inputs import Column, Ratings, complete, labels, same_items, same_scale
from lessonlib.stats.kappa import agreement_interval, gaps
from lessonlib.stats.resampling import DRAWS

Level = Literal["nominal", "ordinal", "interval"]


def fleiss_kappa(raters: Iterable[Ratings], *, draws: int = DRAWS, seed: int = 0) -> Estimate:
    """Return Fleiss' kappa, from a list of ratings for each rater.

    An item that lacks any rating counts as missing. `krippendorff_alpha` can use such items.

    >>> round(fleiss_kappa([[1, 2, 2, 1], [1, 2, 2, 2], [1, 2, 1, 1]]).value, 3)
    0.333
    """
    items, missing = complete(*_columns(raters))
    return _agreement("Fleiss' kappa", items, "nominal", None, 0, draws, seed).leaving_out(missing)


def krippendorff_alpha(
    raters: Iterable[Ratings],
    level: Level = "nominal",
    *,
    scale: Iterable[Any] | None = None,
    draws: int = DRAWS,
    seed: int = 0,
) -> Estimate:
    """Return Krippendorff's alpha, from a list of ratings for each rater. Gaps are allowed.

    `level` is "nominal" (labels), "ordinal" (ranks) or "interval" (numbers). An item with fewer
    than two ratings counts as missing. When nearly all ratings are the same, one dissent brings
    alpha near 0, so read it beside plain agreement.

    >>> krippendorff_alpha([[1, 1, 2], [1, 1, None], [None, 1, 2]]).value
    1.0
    """
    if level not in ("nominal", "ordinal", "interval"):
        raise ValueError(f'level must be "nominal", "ordinal" or "interval", not {level!r}.')
    given = [
        tuple(r for r in item if r is not None) for item in zip(*_columns(raters), strict=True)
    ]
    items = [item for item in given if len(item) > 1]
    estimate = _agreement("Krippendorff's alpha", items, level, scale, 1, draws, seed)
    return estimate.leaving_out(len(given) - len(items))


def _columns(raters: Iterable[Ratings]) -> list[Column]:
    columns = [labels(ratings) for ratings in raters]
    if len(columns) < 2:
        raise ValueError("Agreement needs at least two raters.")
    same_items(*columns)
    same_scale(*columns)
    return columns


def _agreement(
    name: str,
    items: list[tuple[Any, ...]],
    level: Level,
    scale: Iterable[Any] | None,
    correction: int,
    draws: int,
    seed: int,
) -> Estimate:
    """Both measures are 1 - disagreement within items / disagreement between any two ratings.

    They differ only in the `correction`: alpha never pairs a rating with itself.
    """
    levels = scale_of((rating for item in items for rating in item), scale)
    if level != "nominal" and scale is None and any(isinstance(label, str) for label in levels):
        raise ValueError(f"At the {level} level, labels need a scale that lists them in order.")
    if len({rating for item in items for rating in item}) < 2:
        why = "every rating is the same" if items else "no item has enough ratings"
        return Estimate.undefined(name, len(items), why)

    size = len(levels)
    seen = Counter(tuple(sorted(map(levels.index, item))) for item in items)
    # First the table of two-rater patterns, which holds only the imagined items.
    patterns = [*((a, b) for a in range(size) for b in range(size)), *sorted(seen)]
    counts = [0] * size**2 + [seen[pattern] for pattern in sorted(seen)]
    coincidences = [_coincidences(pattern, size) for pattern in patterns]
    fixed_costs = gaps(levels, power=0 if level == "nominal" else 2)

    def measure(weights: Sequence[float]) -> float:
        cells = [0.0] * size**2
        for weight, pattern in zip(weights, coincidences, strict=True):
            for cell, amount in pattern:
                cells[cell] += weight * amount
        totals = [sum(cells[column::size]) for column in range(size)]
        costs = fixed_costs
        if level == "ordinal":
            ranks = [upto - own / 2 for upto, own in zip(accumulate(totals), totals, strict=True)]
            costs = gaps(ranks, power=2)
        by_chance = sum(map(mul, costs, [a * b for a in totals for b in totals]))
        return float(1 - sum(map(mul, costs, cells)) * (sum(totals) - correction) / by_chance)

    is_weighted = level != "nominal"
    interval = agreement_interval(
        measure, counts, size, is_weighted=is_weighted, draws=draws, seed=seed
    )
    return Estimate.of(name, measure(counts), interval, len(items), "Dirichlet draws")


def _coincidences(pattern: tuple[int, ...], size: int) -> list[tuple[int, float]]:
    """Return what one item adds to each cell of the table of all pairs of its ratings."""
    counts = Counter(pattern).items()
    return [
        (a * size + b, many_a * (many_b - (a == b)) / (len(pattern) - 1))
        for a, many_a in counts
        for b, many_b in counts
    ]
