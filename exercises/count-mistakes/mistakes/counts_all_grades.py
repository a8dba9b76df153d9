"""Count only the mistakes."""


def count_mistakes(scores, should_pass, cutoff):
    passes = sum(score >= cutoff for score in scores)
    return passes, len(scores) - passes
