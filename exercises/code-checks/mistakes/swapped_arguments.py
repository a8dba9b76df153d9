"""Mind the order"""

import re


def has_placeholder(answer):
    return re.search(r"\[[A-Z_]+\]", answer) is not None


def new_numbers(answer, expected):
    number = r"\d+(?:\.\d+)?"
    return set(re.findall(number, answer)) - set(re.findall(number, expected))


def first_problem(answer, expected):
    if not answer.strip():
        return "empty"
    if has_placeholder(answer):
        return "placeholder"
    if new_numbers(expected, answer):
        return "new number"
    return None
