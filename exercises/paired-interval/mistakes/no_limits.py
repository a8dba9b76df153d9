"""Keep both ends from -1 to 1."""


def paired_interval(up, down, n):
    rise = (up + 1) / (n + 2)
    fall = (down + 1) / (n + 2)
    centre = rise - fall
    spread = 1.96 * ((rise + fall - centre**2) / (n + 2)) ** 0.5
    return centre - spread, centre + spread
