def count_changes(baseline, candidate):
    up = down = n = 0
    for old, new in zip(baseline, candidate, strict=True):
        if old is None or new is None:
            continue
        n += 1
        if new and not old:
            up += 1
        elif old and not new:
            down += 1
    return up, down, n


if __name__ == "__main__":
    for judge in ["strong", "small"]:
        a, b = passes(judge, "baseline"), passes(judge, "candidate")
        up, down, n = count_changes(a, b)
        print(f"{judge} judge: {up} up and {down} down, of {n} tickets")
