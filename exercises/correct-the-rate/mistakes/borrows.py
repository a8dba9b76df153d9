"""Write this one yourself"""

from lessonlib import corrected_pass_rate


def correct(observed, tpr, tnr):
    def passing(share):
        return [n < share * 100 for n in range(100)]

    truth, judged = [True] * 100 + [False] * 100, passing(tpr) + passing(1 - tnr)
    return corrected_pass_rate(passing(observed), truth=truth, judged=judged).value
