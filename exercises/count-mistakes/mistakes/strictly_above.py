"""A score that equals the cutoff passes."""


def count_mistakes(scores, should_pass, cutoff):
    false_passes = 0
    false_fails = 0
    for score, is_right in zip(scores, should_pass):
        passed = score > cutoff
        if passed and not is_right:
            false_passes += 1
        if not passed and is_right:
            false_fails += 1
    return false_passes, false_fails
