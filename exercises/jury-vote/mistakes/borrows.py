"""Write this one yourself"""

from lessonlib import majority


def vote(verdicts):
    return majority([[verdict] for verdict in verdicts])[0]
