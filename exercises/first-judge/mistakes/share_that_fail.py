"""Count the examples whose `passed` is `True`"""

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
        passed, reason = parse_verdict(ask_judge(model, build_message(example)))
        lines.append(f"{example.id}: {'PASS' if passed else 'FAIL'} - {reason}")
    return lines


def score(model, examples):
    verdicts = [parse_verdict(ask_judge(model, build_message(e))) for e in examples]
    return sum(not passed for passed, _ in verdicts) / len(verdicts)
