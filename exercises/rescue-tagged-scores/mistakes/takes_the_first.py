"""A tag comes twice."""

import re


def parse_tagged(text):
    scores = re.findall(r"<score>(.*?)</score>", text)
    flags = re.findall(r"<critical>(.*?)</critical>", text)
    if not scores or not flags:
        return None
    if scores[0] not in list("12345") or flags[0] not in ["true", "false"]:
        return None
    return int(scores[0]), flags[0] == "true"
