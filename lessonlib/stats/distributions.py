"""The few probability functions that the standard library lacks."""

import math
from collections.abc import Callable

Z = 1.959963984540054  # 95% of a normal distribution lies within this many standard deviations.


def beta_cdf(x: float, a: float, b: float) -> float:
    """Return P(X <= x) for X ~ Beta(a, b), by its continued fraction (DLMF 8.17.22)."""
    if not 0 < x < 1:
        return float(x >= 1)
    if x > (a + 1) / (a + b + 2):  # The fraction converges fast only below the mean.
        return 1 - beta_cdf(1 - x, b, a)
    log_beta = math.lgamma(a) + math.lgamma(b) - math.lgamma(a + b)
    front = math.exp(a * math.log(x) + b * math.log1p(-x) - log_beta) / a
    tail = 1.0
    for m in range(40 + 2 * math.isqrt(int(a + b)), 0, -1):
        even = m * (b - m) * x / ((a + 2 * m - 1) * (a + 2 * m))
        odd = -(a + m - 1) * (a + b + m - 1) * x / ((a + 2 * m - 2) * (a + 2 * m - 1))
        tail = 1 + odd / (1 + even / tail)
    return front / tail


def binomial_cdf(k: int, n: int, p: float) -> float:
    """Return the chance of at most k successes in n tries."""
    return 1.0 if k >= n else beta_cdf(1 - p, n - k, k + 1)


def beta_quantile(share: float, a: float, b: float) -> float:
    return _solve(lambda x: beta_cdf(x, a, b), share)


def t_critical(degrees: int) -> float:
    """Return the t that holds 95% of Student's distribution between -t and t."""
    x = beta_quantile(0.05, degrees / 2, 0.5)
    return math.sqrt(degrees * (1 - x) / x)


def _solve(rising: Callable[[float], float], target: float) -> float:
    low, high = 0.0, 1.0
    for _ in range(52):
        middle = (low + high) / 2
        low, high = (middle, high) if rising(middle) < target else (low, middle)
    return middle
