"""That is how often the judge is right."""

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
    return fields["verdict"] == "PASS", fields["reason"]


def report(model, examples):
    lines = []
    for example in examples:
        text = ask_judge(model, build_message(example))
        passed, reason = parse_verdict(text)
        word = "PASS" if passed else "FAIL"
        lines.append(f"{example.id}: {word} - {reason}")
    return lines


def score(model, examples):
    passes = 0
    for example in examples:
        text = ask_judge(model, build_message(example))
        passed, _reason = parse_verdict(text)
        passes += passed == example.should_pass
    return passes / len(examples)
