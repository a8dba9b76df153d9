"""Write this one yourself"""

from lessonlib import sign_test


def chance_of_split(to_first, to_second):
    return sign_test(to_first, to_second)
