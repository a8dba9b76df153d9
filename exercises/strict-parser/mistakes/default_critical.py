"""don't fill in a default"""

import json


def find_object(text):
    start, end = text.find("{"), text.rfind("}")
    if start == -1 or end < start:
        return None
    try:
        return json.loads(text[start : end + 1])
    except ValueError:
        return None


def parse_score(text):
    fields = find_object(text) or {}
    score, critical = fields.get("score"), fields.get("critical", False)
    if type(score) is not int or not 1 <= score <= 5:
        return None
    if type(critical) is not bool:
        return None
    return score, critical
