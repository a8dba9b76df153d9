"""check `spread` and its brackets"""

Z = 1.96


def wilson_interval(count, n):
    p = count / n
    centre = (count + Z**2 / 2) / (n + Z**2)
    spread = Z * (n * p * (1 - p) + Z**2 / 4) / (n + Z**2)
    return centre - spread, centre + spread
