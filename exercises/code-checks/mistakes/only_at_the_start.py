"""One can be anywhere in the text."""

import re


def has_placeholder(answer):
    return re.match(r"\[[A-Z_]+\]", answer) is not None
