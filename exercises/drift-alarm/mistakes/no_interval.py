"""Compare its `.low`."""

from lessonlib import (
    sign_test,
    wilson,
)


def diagnose(up, down, n, noise):
    if sign_test(up, down) < 0.05:
        return "more lenient" if up > down else "stricter"
    if wilson(up + down, n).value > noise:
        return "reshuffled"
    return "no clear drift"
