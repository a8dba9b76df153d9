"""divide by the number of replies"""


def shared_errors(good, one, other):
    wrong = [
        (first != label, second != label)
        for label, first, second in zip(good, one, other)
        if first is not None and second is not None
    ]
    if not wrong:
        return 0, 0.0
    seen = sum(first and second for first, second in wrong)
    errors_one = sum(first for first, _ in wrong)
    errors_other = sum(second for _, second in wrong)
    return seen, errors_one * errors_other / len(wrong) ** 2
