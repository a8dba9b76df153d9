"""highest first"""


def confident_mistakes(ids, verdicts, good):
    wrong = []
    for name, verdict, is_good in zip(ids, verdicts, good, strict=True):
        if verdict.passed != is_good:
            wrong.append((name, verdict.confidence))
    wrong.sort(key=lambda mistake: mistake[1])
    return [name for name, _ in wrong]
