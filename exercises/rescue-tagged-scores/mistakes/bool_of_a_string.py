"""`bool('false')` is `True`"""

import re


def parse_tagged(text):
    scores = re.findall(r"<score>(.*?)</score>", text)
    flags = re.findall(r"<critical>(.*?)</critical>", text)
    if len(scores) != 1 or len(flags) != 1:
        return None
    if scores[0] not in list("12345") or flags[0] not in ["true", "false"]:
        return None
    return int(scores[0]), bool(flags[0])
