"""only capital letters or underscores"""


def has_placeholder(answer):
    return "[" in answer and "]" in answer
