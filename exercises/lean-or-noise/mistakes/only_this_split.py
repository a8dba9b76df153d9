"""every split that is more uneven"""

from math import comb


def chance_of_split(to_first, to_second):
    n = to_first + to_second
    ways = 0
    for heads in range(n + 1):
        if abs(heads - (n - heads)) == abs(to_first - to_second):
            ways += comb(n, heads)
    return ways / 2**n
