"""A false fail is a mistake too."""


def confident_mistakes(ids, verdicts, good):
    wrong = []
    for name, verdict, is_good in zip(ids, verdicts, good, strict=True):
        if verdict.passed and not is_good:
            wrong.append((name, verdict.confidence))
    wrong.sort(key=lambda mistake: mistake[1], reverse=True)
    return [name for name, _ in wrong]
