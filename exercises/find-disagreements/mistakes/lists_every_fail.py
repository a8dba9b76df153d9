"""The judge got this one right."""

from lessonlib import judge


def disagreements(model, examples):
    ids = []
    for e in examples:
        verdict = judge(e.question, e.expected, e.answer, model)
        if not verdict.passed:
            ids.append(e.id)
    return ids
