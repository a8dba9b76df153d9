from lessonlib import (
    Replay,
    ScoreJudge,
    confusion,
    load_model_labels,
    load_run,
)


def choose_floor(rows, cost):
    priced = []
    for floor, false_passes, false_fails in rows:
        priced.append((cost * false_passes + false_fails, floor))
    return min(priced)[1]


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
