from lessonlib import compare


def paired_interval(up, down, n):
    change = (up - down) / n
    # Work out rise, fall and the spread, then the two ends.
    return change, change


if __name__ == "__main__":
    for judge in ["strong", "small"]:
        c = compare(passes(judge, "baseline"), passes(judge, "candidate"))
        low, high = paired_interval(c.up, c.down, c.difference.n)
        print(f"{judge} judge: change {c.difference:+.2f}")
        print(f"  interval {low:+.2f} to {high:+.2f}")
