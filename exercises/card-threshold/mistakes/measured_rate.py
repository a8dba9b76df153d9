"""the top of its interval is not"""

from lessonlib import (
    wilson,
)


def lowest_threshold(cases, max_error):
    for threshold in sorted({confidence for confidence, _ in cases}):
        kept = [wrong for sure, wrong in cases if sure >= threshold]
        if wilson(sum(kept), len(kept)).value <= max_error:
            return threshold
    return None
