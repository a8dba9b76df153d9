"""That is a disagreement too."""

from lessonlib import judge


def disagreements(model, examples):
    ids = []
    for e in examples:
        verdict = judge(e.question, e.expected, e.answer, model)
        if e.should_pass and not verdict.passed:
            ids.append(e.id)
    return ids
