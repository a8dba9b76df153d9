"""check `spread` and its brackets"""


def paired_interval(up, down, n):
    rise = (up + 1) / (n + 2)
    fall = (down + 1) / (n + 2)
    centre = rise - fall
    spread = 1.96 * (rise + fall - centre**2) ** 0.5 / (n + 2)
    return max(-1, centre - spread), min(1, centre + spread)
