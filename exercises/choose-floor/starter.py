from lessonlib import (
    Replay,
    ScoreJudge,
    confusion,
    load_model_labels,
    load_run,
)


def choose_floor(rows, cost):
    floor, _false_passes, _false_fails = rows[0]
    # That is only the first row. Find the cheapest.
    return floor


if __name__ == "__main__":
    items = load_run("baseline", "development")
    verdicts = list(ScoreJudge(Replay("small")).judge_all(items))
    good = [r.passed for r in load_model_labels("baseline", "development")]
    rows = []
    for floor in [step / 10 for step in range(11)]:
        kept = [v.passed and v.confidence >= floor for v in verdicts]
        table = confusion(good, kept)
        rows.append((floor, table[False, True], table[True, False]))
    for cost in [1, 2, 3]:
        print(f"A false pass costs {cost}: floor", choose_floor(rows, cost))
