"""How many labels a claim needs."""

import bisect
import math
from statistics import NormalDist

from lessonlib.stats.distributions import Z
from lessonlib.stats.inputs import between_0_and_1
from lessonlib.stats.rates import wilson_interval


def labels_needed(margin: float, rate: float = 0.5, share: float = 1) -> int:
    """Return how many labels make a rate's Wilson interval no wider than twice the margin.

    `rate` is your guess at it, and 0.5 is the worst case. `share` is the part of all items that
    the rate is measured on: for a TNR, the share of answers that are bad.

    >>> labels_needed(margin=0.1, rate=0.9)
    37
    >>> labels_needed(margin=0.1, rate=0.9, share=0.2)
    185
    """
    between_0_and_1(margin=margin)
    if not (0 <= rate <= 1 and 0 < share <= 1):
        raise ValueError("rate must be from 0 to 1, and share above 0 and at most 1.")

    def is_enough(n: int) -> bool:
        low, high = wilson_interval(rate, n)
        return high - low <= 2 * margin

    sizes = range(1, math.ceil((Z / margin) ** 2) + 2)
    return math.ceil(round(sizes[bisect.bisect_left(sizes, True, key=is_enough)] / share, 9))


def pairs_needed(difference: float, variance: float, power: float = 0.8) -> int:
    """Return how many paired items detect a difference between two systems, at the 5% level.

    `variance` is that of the per-item differences. For pass/fail it is about the share of items on
    which the systems differ. This is the normal approximation.

    >>> pairs_needed(difference=0.03, variance=1 / 9)
    969
    """
    between_0_and_1(power=power)
    if not (abs(difference) > 0 and variance > 0):
        raise ValueError("The difference must not be 0, and the variance must be above 0.")
    return math.ceil((Z + NormalDist().inv_cdf(power)) ** 2 * variance / difference**2)
