"""Write this one yourself"""

from lessonlib import NoVerdict, Response, read_verdict


def own_verdict(text, answer):
    verdict = read_verdict(Response(text), answer)
    if isinstance(verdict, NoVerdict):
        return None
    return "PASS" if verdict.passed else "FAIL"
