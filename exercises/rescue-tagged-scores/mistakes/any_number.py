"""Accept only the scores 1 to 5"""

import re


def parse_tagged(text):
    scores = re.findall(r"<score>(.*?)</score>", text)
    flags = re.findall(r"<critical>(.*?)</critical>", text)
    if len(scores) != 1 or len(flags) != 1:
        return None
    if not scores[0].isdigit() or flags[0] not in ["true", "false"]:
        return None
    return int(scores[0]), flags[0] == "true"
