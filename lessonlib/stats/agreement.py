"""How often two raters agree, which way a judge errs, and where to look first."""

import heapq
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass

from lessonlib.report import Report, Row, Section
from lessonlib.stats.confusion import confusion
from lessonlib.stats.estimate import Estimate, Estimates
from lessonlib.stats.inputs import (
    Ratings,
    labels,
    numbers,
    passes,
    same_items,
    same_scale,
)
from lessonlib.stats.rates import wilson

_ROUNDING = 1e-9


def agreement(first: Ratings, second: Ratings, within: float = 0) -> Estimate:
    """Return the share of items whose two ratings are equal, or at most `within` apart.

    >>> agreement([1, 3, 4, 5], [1, 4, 4, 2], within=1)
    within 1: 0.750 (95% interval 0.301 to 0.954, n = 4)
    """
    if not within >= 0:
        raise ValueError(f"within must be 0 or more, not {within!r}.")
    columns = [(numbers if within else labels)(ratings) for ratings in (first, second)]
    same_scale(*columns)
    same_items(*columns)
    pairs = {pair: n for pair, n in Counter(zip(*columns, strict=True)).items() if None not in pair}
    if any(isinstance(a, str) != isinstance(b, str) for a, b in pairs):
        raise ValueError("One rater gave text where the other gave a number.")
    agreeing = (
        n for (a, b), n in pairs.items() if a == b or (within and abs(a - b) <= within + _ROUNDING)
    )
    name, total = f"within {within:g}" if within else "exact agreement", sum(pairs.values())
    return wilson(sum(agreeing), total, name).leaving_out(len(columns[0]) - total)


def error_rates(truth: Ratings, verdicts: Ratings) -> Estimates:
    """Return a pass/fail judge's "accuracy", "TPR", "TNR", "precision" and "baseline".

    A pass is the positive class. TPR is the share of good answers that the judge passes, and TNR
    the share of bad ones that it fails. The baseline is the accuracy of always giving the more
    common verdict.

    >>> error_rates([True, True, True, False], [True, True, True, True])["TNR"]
    TNR: 0.000 (95% interval 0.000 to 0.793, n = 1)
    """
    truth, verdicts = passes(truth), passes(verdicts)
    table = confusion(truth, verdicts, scale=[False, True])
    (true_fails, false_passes), (false_fails, true_passes) = table.counts
    good, bad = true_passes + false_fails, true_fails + false_passes
    # An item is missing from a rate unless it is known to lie outside that rate.
    rates = [
        (wilson(true_passes + true_fails, table.n, "accuracy"), 0),
        (wilson(true_passes, good, "TPR"), truth.count(False) - bad),
        (wilson(true_fails, bad, "TNR"), truth.count(True) - good),
        (
            wilson(true_passes, true_passes + false_passes, "precision"),
            verdicts.count(False) - true_fails - false_fails,
        ),
        (wilson(max(good, bad), table.n, "baseline"), 0),
    ]
    return Estimates(rate.leaving_out(table.missing - outside) for rate, outside in rates)


@dataclass(frozen=True, repr=False)
class Disagreements(Report):
    ranked: list[Row]
    total: int
    missing: int

    def rows(self) -> list[Row]:
        return self.ranked

    def sections(self) -> list[Section]:
        left_out = f" {self.missing:,} items lack a rating." if self.missing else ""
        return [
            self.ranked,
            f"Showing {len(self.ranked)} of {self.total:,} disagreements.{left_out}",
        ]


def disagreements(
    first: Ratings,
    second: Ratings,
    ids: Iterable[object] | None = None,
    confidences: Ratings | None = None,
    limit: int = 10,
) -> Disagreements:
    """Rank the items that two raters differ on: the widest gap first, then the most confident.

    >>> disagreements([5, 4, 2], [4, 4, 5], ids=["a", "b", "c"]).rows()[0]
    {'item': 'c', 'first': 2, 'second': 5}
    """
    a, b = labels(first), labels(second)
    names = list(range(len(a)) if ids is None else ids)
    sure = [None] * len(a) if confidences is None else numbers(confidences)
    same_items(a, b, names, sure)
    same_scale(a, b)
    unequal = [at for at, (x, y) in enumerate(zip(a, b, strict=True)) if x != y or x is None]
    differing = [at for at in unequal if a[at] is not None and b[at] is not None]

    def rank(at: int) -> tuple[float, float, str]:
        gap = 1 if isinstance(a[at], str) or isinstance(b[at], str) else abs(a[at] - b[at])
        return -gap, -(sure[at] or 0), "" if ids is None else str(names[at])

    ranked = [
        {"item": names[at], "first": a[at], "second": b[at]}
        | ({} if confidences is None else {"confidence": sure[at]})
        for at in heapq.nsmallest(limit, differing, key=rank)
    ]
    return Disagreements(ranked, len(differing), len(unequal) - len(differing))
