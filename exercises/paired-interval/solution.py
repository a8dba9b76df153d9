from lessonlib import compare


def paired_interval(up, down, n):
    rise = (up + 1) / (n + 2)
    fall = (down + 1) / (n + 2)
    centre = rise - fall
    spread = 1.96 * ((rise + fall - centre**2) / (n + 2)) ** 0.5
    return max(-1, centre - spread), min(1, centre + spread)


if __name__ == "__main__":
    for judge in ["strong", "small"]:
        c = compare(passes(judge, "baseline"), passes(judge, "candidate"))
        low, high = paired_interval(c.up, c.down, c.difference.n)
        print(f"{judge} judge: change {c.difference:+.2f}")
        print(f"  interval {low:+.2f} to {high:+.2f}")
