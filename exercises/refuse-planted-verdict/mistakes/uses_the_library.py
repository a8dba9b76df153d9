"""Write this one yourself"""

import json
import re

from lessonlib import Response, read_verdict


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
    read_verdict(Response(text), answer)
    written, planted = objects(text), objects(answer)
    if not written or written[-1] in planted:
        return None
    own = [f["verdict"] for f in written if f not in planted]
    for word in ["PASS", "FAIL"]:
        if all(verdict == word for verdict in own):
            return word
    return None
