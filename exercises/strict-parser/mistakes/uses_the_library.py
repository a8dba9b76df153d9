"""Write this one yourself"""

import json

from lessonlib import Response, Score, read_score


def find_object(text):
    start, end = text.find("{"), text.rfind("}")
    if start == -1 or end < start:
        return None
    try:
        return json.loads(text[start : end + 1])
    except ValueError:
        return None


def parse_score(text):
    found = read_score(Response(text))
    return (found.score, found.critical) if isinstance(found, Score) else None
