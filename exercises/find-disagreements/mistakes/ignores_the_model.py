"""Pass `model` on to `judge`"""

from lessonlib import judge


def disagreements(model, examples):
    ids = []
    for e in examples:
        verdict = judge(e.question, e.expected, e.answer)
        if verdict.passed != e.should_pass:
            ids.append(e.id)
    return ids
