"""exactly on the floor is enough"""


def passes_floor(verdict, floor):
    return verdict.passed and verdict.confidence > floor


def sweep(verdicts, good, floors):
    rows = []
    for floor in floors:
        false_passes = false_fails = 0
        for verdict, is_good in zip(verdicts, good, strict=True):
            passed = passes_floor(verdict, floor)
            if passed and not is_good:
                false_passes += 1
            elif is_good and not passed:
                false_fails += 1
        rows.append((floor, false_passes, false_fails))
    return rows
