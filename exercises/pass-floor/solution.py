from lessonlib import Replay, ScoreJudge, load_model_labels, load_run


def passes_floor(verdict, floor):
    return verdict.passed and verdict.confidence >= floor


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


if __name__ == "__main__":
    items = load_run("baseline", "development")
    verdicts = list(ScoreJudge(Replay("small")).judge_all(items))
    good = [r.passed for r in load_model_labels("baseline", "development")]
    floors = [step / 10 for step in range(11)]
    print("floor  false passes  false fails")
    for floor, passes, fails in sweep(verdicts, good, floors):
        print(f"{floor:5.1f} {passes:13} {fails:12}")
