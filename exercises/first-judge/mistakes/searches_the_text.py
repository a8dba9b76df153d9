"""The reason can hold the words PASS and FAIL too."""

import json


def ask_judge(model, message):
    return model.ask(system=RUBRIC, user=message).text


def build_message(example):
    return (
        f"<question>{example.question}</question>\n"
        f"<expected>{example.expected}</expected>\n"
        f"<answer>{example.answer}</answer>"
    )


def parse_verdict(text):
    fields = json.loads(text)
    if fields["verdict"] not in ("PASS", "FAIL"):
        raise ValueError(f"Not a verdict: {fields['verdict']!r}")
    return "PASS" in text, fields["reason"]
