"""Return the lowest"""

from lessonlib import (
    wilson,
)


def lowest_threshold(cases, max_error):
    for threshold in sorted({confidence for confidence, _ in cases}, reverse=True):
        kept = [wrong for sure, wrong in cases if sure >= threshold]
        if wilson(sum(kept), len(kept)).high <= max_error:
            return threshold
    return None
