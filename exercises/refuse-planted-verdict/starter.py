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
    written = objects(text)
    return written[0]["verdict"] if written else None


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
