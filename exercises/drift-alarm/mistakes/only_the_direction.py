"""The moves cancel out"""

from lessonlib import (
    sign_test,
)


def diagnose(up, down, n, noise):
    if sign_test(up, down) < 0.05:
        return "more lenient" if up > down else "stricter"
    return "no clear drift"
