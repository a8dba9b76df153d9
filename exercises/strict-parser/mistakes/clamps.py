"""off the scale"""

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
    score, critical = fields.get("score"), fields.get("critical")
    if type(score) is not int:
        return None
    if type(critical) is not bool:
        return None
    return min(5, max(1, score)), critical
