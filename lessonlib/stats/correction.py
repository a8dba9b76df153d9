"""A pass rate with the judge's known errors taken out."""

from collections.abc import Sequence
from dataclasses import replace

from lessonlib.stats.confusion import confusion
from lessonlib.stats.estimate import Estimate
from lessonlib.stats.inputs import Ratings, passes
from lessonlib.stats.resampling import DRAWS, middle_95, plausible_counts

_NAME = "corrected pass rate"


def corrected_pass_rate(
    verdicts: Ratings, *, truth: Ratings, judged: Ratings, draws: int = DRAWS, seed: int = 0
) -> Estimate:
    """Estimate the true pass rate behind a judge's `verdicts`, by Rogan and Gladen's formula.

    `truth` and `judged` are the true labels and the same judge's verdicts on a labelled set. That
    set may be balanced on purpose, but the judge must err there as it does on the verdicts. The
    interval allows for chance in the TPR, the TNR and the observed rate.

    >>> truth = [True] * 50 + [False] * 50
    >>> judged = [True] * 46 + [False] * 48 + [True] * 6
    >>> f"{corrected_pass_rate([True] * 80 + [False] * 20, truth=truth, judged=judged):.2f}"
    '0.85'
    """
    given = passes(verdicts)
    table = confusion(passes(truth), passes(judged), scale=[False, True])
    counts = [given.count(False), given.count(True), *table.counts[0], *table.counts[1]]
    n, missing = counts[0] + counts[1], given.count(None)
    if not (n and all(map(sum, table.counts))):
        why = "it needs verdicts, and both good and bad items in the labelled set"
        return Estimate.undefined(_NAME, n, why).leaving_out(missing)
    value = _correct(counts)
    if value is None:
        why = "the judge is no better than chance on the labelled set"
        return Estimate.undefined(_NAME, n, why).leaving_out(missing)

    drawn = list(map(_correct, plausible_counts([c + 0.5 for c in counts], draws, seed)))
    # A draw in which the judge is useless says nothing, so it counts at both extremes.
    low = middle_95(0.0 if draw is None else _clip(draw) for draw in drawn)[0]
    high = middle_95(1.0 if draw is None else _clip(draw) for draw in drawn)[1]
    if low == high:
        why = "no true rate gives so many or so few passes, so the judge errs differently here"
        return Estimate.undefined(_NAME, n, why).leaving_out(missing)
    return replace(
        Estimate.of(_NAME, _clip(value), (low, high), n, "Rogan-Gladen, Beta draws"),
        missing=missing,
        note="" if -1e-9 <= value <= 1 + 1e-9 else f"clipped from {value:.3f}",
        counts={"labelled": table.n, "labelled but missing": table.missing},
    )


def _correct(counts: Sequence[float]) -> float | None:
    fails, passed, true_fails, false_passes, false_fails, true_passes = counts
    tpr = true_passes / (true_passes + false_fails)
    tnr = true_fails / (true_fails + false_passes)
    skill = tpr + tnr - 1
    return (passed / (passed + fails) + tnr - 1) / skill if skill > 1e-12 else None


def _clip(rate: float) -> float:
    return max(0.0, min(1.0, rate))
