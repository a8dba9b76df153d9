"""Intervals from random draws. Every draw is seeded, so a result never changes between runs."""

import math
import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from lessonlib.stats.estimate import Estimate, Interval

T = TypeVar("T")
DRAWS = 2000


def bootstrap(
    items: Iterable[T],
    statistic: Callable[[list[T]], float | Estimate | None],
    *,
    draws: int = DRAWS,
    seed: int = 0,
) -> Estimate:
    """Return any statistic of the items, with its percentile bootstrap interval.

    To keep pairs or clusters together, make each one an item. The statistic returns None where it
    is undefined, and such draws are counted. On small samples this interval is too narrow.

    >>> bootstrap([2, 4, 4, 5, 5, 3, 4, 1], lambda scores: sum(scores) / len(scores))
    statistic: 3.500 (95% interval 2.500 to 4.375, n = 8)
    """

    def value_of(sample: list[T]) -> float | None:
        value = statistic(sample)
        value = value.value if isinstance(value, Estimate) else value
        return None if value is None or math.isnan(value) else value

    items, rng = list(items), random.Random(seed)
    if not items:
        raise ValueError("There are no items.")
    value = value_of(items)
    if value is None:
        return Estimate.undefined("statistic", len(items), "it has no value on these items")
    drawn = (value_of(rng.choices(items, k=len(items))) for _ in range(draws))
    defined = [draw for draw in drawn if draw is not None]
    estimate = Estimate.of(
        "statistic", value, middle_95(defined), len(items), "percentile bootstrap"
    )
    undefined = draws - len(defined)
    note = f"{undefined} of {draws} draws were undefined" if undefined else ""
    return replace(estimate, note=note, counts={"draws": draws, "undefined": undefined})


def plausible_counts(counts: Sequence[float], draws: int, seed: int) -> Iterator[tuple[float, ...]]:
    """Yield other counts that the same source might have given, as for a smooth bootstrap.

    Each is a Gamma(count) draw, so their shares follow a Dirichlet distribution.
    """
    gamma = random.Random(seed).gammavariate
    size = max(draws, len(counts))
    pools = {
        count: [count and gamma(count, 1) for _ in range(size)] for count in dict.fromkeys(counts)
    }
    # Drawing is the slow part, so equal counts share a pool. Each starts at its own place in it.
    starts = random.Random(seed).sample(range(size), len(counts))
    columns = (
        (pools[c][at:] + pools[c][:at])[:draws] for c, at in zip(counts, starts, strict=True)
    )
    return zip(*columns, strict=True)


def middle_95(values: Iterable[float]) -> Interval:
    ordered = sorted(values)
    if len(ordered) < 40:
        raise ValueError(f"A 95% interval needs at least 40 usable draws, not {len(ordered)}.")

    def quantile(share: float) -> float:
        index, fraction = divmod(share * (len(ordered) - 1), 1)
        below, above = ordered[int(index)], ordered[int(index) + 1]
        return below + fraction * (above - below)

    return quantile(0.025), quantile(0.975)
