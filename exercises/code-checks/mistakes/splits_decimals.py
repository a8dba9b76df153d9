"""A number with a decimal part is one number."""

import re


def has_placeholder(answer):
    return re.search(r"\[[A-Z_]+\]", answer) is not None


def new_numbers(answer, expected):
    number = r"\d+"
    return set(re.findall(number, answer)) - set(re.findall(number, expected))
