"""Centre it on `rise - fall`"""


def paired_interval(up, down, n):
    rise = (up + 1) / (n + 2)
    fall = (down + 1) / (n + 2)
    centre = fall - rise
    spread = 1.96 * ((rise + fall - centre**2) / (n + 2)) ** 0.5
    return max(-1, centre - spread), min(1, centre + spread)
