def count_mistakes(scores, should_pass, cutoff):
    false_passes = 0
    false_fails = 0
    # Go through the scores, and count each kind of mistake.
    return false_passes, false_fails


if __name__ == "__main__":
    scores = [overlap(e) for e in EXAMPLES]
    should_pass = [e.should_pass for e in EXAMPLES]
    for cutoff in [0.0, 0.25, 0.5, 0.75, 0.95, 1.0]:
        passes, fails = count_mistakes(scores, should_pass, cutoff)
        print(f"{cutoff:.2f}: {passes} false passes, {fails} false fails")
