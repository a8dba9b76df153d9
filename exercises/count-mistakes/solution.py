def count_mistakes(scores, should_pass, cutoff):
    false_passes = 0
    false_fails = 0
    for score, is_right in zip(scores, should_pass):
        passed = score >= cutoff
        if passed and not is_right:
            false_passes += 1
        if not passed and is_right:
            false_fails += 1
    return false_passes, false_fails


if __name__ == "__main__":
    scores = [overlap(e) for e in EXAMPLES]
    should_pass = [e.should_pass for e in EXAMPLES]
    for cutoff in [0.0, 0.25, 0.5, 0.75, 0.95, 1.0]:
        passes, fails = count_mistakes(scores, should_pass, cutoff)
        print(f"{cutoff:.2f}: {passes} false passes, {fails} false fails")
