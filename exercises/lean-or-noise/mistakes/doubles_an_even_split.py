"""Count each one only once."""

from math import comb


def chance_of_split(to_first, to_second):
    n = to_first + to_second
    return 2 * sum(comb(n, k) for k in range(min(to_first, to_second) + 1)) / 2**n
