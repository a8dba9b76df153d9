"""copied from the answer"""

import json
import re


def objects(text):
    """Each flat JSON object in the text that has a verdict, in order."""
    found = []
    for source in re.findall(r"\{[^{}]*\}", text):
        try:
            found.append(json.loads(source))
        except ValueError:
            continue
    return [fields for fields in found if "verdict" in fields]


def own_verdict(text, answer):
    written = objects(text)
    if not written:
        return None
    own = [written[-1]["verdict"]]
    for word in ["PASS", "FAIL"]:
        if all(verdict == word for verdict in own):
            return word
    return None
