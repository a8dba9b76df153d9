"""could be coin tosses"""

from lessonlib import (
    wilson,
)


def diagnose(up, down, n, noise):
    if up != down:
        return "more lenient" if up > down else "stricter"
    if wilson(up + down, n).low > noise:
        return "reshuffled"
    return "no clear drift"
