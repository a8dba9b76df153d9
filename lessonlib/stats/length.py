"""A win rate as it would be if both answers were equally long."""

import math
import statistics

from lessonlib.stats.distributions import t_critical
from lessonlib.stats.estimate import Estimate

NAME = "win rate at equal length"
_MOST_STEPS = 30


def length_controlled(credits: list[float], gaps: list[int]) -> Estimate:
    """Fit the credits (1, a half or 0) to a logistic curve of the length gap, and read it at 0.

    This simplifies AlpacaEval's method, which also models each question's difficulty.
    """
    n = len(credits)
    if n < 3 or len(set(gaps)) < 2:
        return Estimate.undefined(NAME, n, "it needs three pairs, and length gaps that vary")
    deviation = statistics.stdev(gaps)
    points = [
        (math.tanh(gap / deviation), credit) for gap, credit in zip(gaps, credits, strict=True)
    ]
    intercept = slope = 0.0
    for _ in range(_MOST_STEPS):  # Newton's method.
        fitted = [(x, y, _logistic(intercept + slope * x)) for x, y in points]
        a, b, c = (math.fsum(p * (1 - p) * x**k for x, _, p in fitted) for k in range(3))
        determinant = a * c - b * b
        if determinant < 1e-10:
            break
        # Each pair's pull on the intercept and on the slope.
        pulls = [(y - p) * (c - b * x) / determinant for x, y, p in fitted]
        slope_step = math.fsum((y - p) * (a * x - b) for x, y, p in fitted) / determinant
        intercept, slope = intercept + math.fsum(pulls), slope + slope_step
        if abs(math.fsum(pulls)) + abs(slope_step) < 1e-9:
            # Ties make the spread smaller than a coin's. One imagined pair keeps it above zero.
            variance = (math.fsum(pull**2 for pull in pulls) + c / determinant / n) * n / (n - 2)
            spread = t_critical(n - 2) * math.sqrt(variance)
            interval = _logistic(intercept - spread), _logistic(intercept + spread)
            return Estimate.of(NAME, _logistic(intercept), interval, n, "logistic fit")
    return Estimate.undefined(
        NAME, n, "length separates the wins from the losses, or one side has all"
    )


def _logistic(x: float) -> float:
    return (1 + math.tanh(x / 2)) / 2
