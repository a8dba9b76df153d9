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
    return written[-1]["verdict"] if written else None
