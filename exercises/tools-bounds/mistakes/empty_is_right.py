"""Its result is unknown too."""


def accuracy_bounds(report):
    right, unknown = 0, len(report.failures)
    for case in report.cases:
        if all(result.value for result in case.assertions.values()):
            right += 1
    total = len(report.cases) + len(report.failures)
    return right / total, (right + unknown) / total
