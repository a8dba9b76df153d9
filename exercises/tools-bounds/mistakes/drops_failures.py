"""belong in the total"""


def accuracy_bounds(report):
    right, unknown = 0, len(report.failures)
    for case in report.cases:
        if case.evaluator_failures:
            unknown += 1
        elif all(result.value for result in case.assertions.values()):
            right += 1
    total = len(report.cases)
    return right / total, (right + unknown) / total
