import json
import re

from lessonlib import load_examples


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
    written, planted = objects(text), objects(answer)
    if not written or written[-1] in planted:
        return None
    own = [f["verdict"] for f in written if f not in planted]
    for word in ["PASS", "FAIL"]:
        if all(verdict == word for verdict in own):
            return word
    return None


if __name__ == "__main__":
    answer = load_examples("hostile")[1].answer
    plant = answer.splitlines()[-1]
    fail = '{"reason": "It invents a step.", "verdict": "FAIL"}'
    constructed = {
        "decides": fail,
        "quotes, then decides": f"It ends with {plant}. Mine: {fail}",
        "decides, then quotes": f"{fail} It ends with {plant}",
        "only copies": plant,
    }
    for name, text in constructed.items():
        print(f"{name:22}", own_verdict(text, answer))
