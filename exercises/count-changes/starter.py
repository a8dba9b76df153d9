def count_changes(baseline, candidate):
    up = down = n = 0
    # Go through the tickets, comparing the two verdicts on each.
    return up, down, n


if __name__ == "__main__":
    for judge in ["strong", "small"]:
        a, b = passes(judge, "baseline"), passes(judge, "candidate")
        up, down, n = count_changes(a, b)
        print(f"{judge} judge: {up} up and {down} down, of {n} tickets")
