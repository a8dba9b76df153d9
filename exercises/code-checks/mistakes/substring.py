"""Compare whole numbers."""

import re


def has_placeholder(answer):
    return re.search(r"\[[A-Z_]+\]", answer) is not None


def new_numbers(answer, expected):
    number = r"\d+(?:\.\d+)?"
    return {found for found in re.findall(number, answer) if found not in expected}
