from lessonlib import (
    Replay,
    ScoreJudge,
    load_model_labels,
    load_run,
    load_tickets,
    wilson,
)


def go_or_no_go(cases, bar):
    caught = {}
    for name, good, passed in cases:
        caught.setdefault(name, [])
        if not good:
            caught[name].append(not passed)

    decisions = {}
    for name, results in caught.items():
        tnr = wilson(sum(results), len(results))
        if results and tnr.low >= bar:
            decisions[name] = "go"
        elif results and tnr.high < bar:
            decisions[name] = "no-go"
        else:
            decisions[name] = "not enough data"
    return decisions


if __name__ == "__main__":
    items = load_run("baseline", "holdout")
    verdicts = list(ScoreJudge(Replay("small")).judge_all(items))
    good = [r.passed for r in load_model_labels("baseline", "holdout")]
    slices = [ticket.slice for ticket in load_tickets("holdout")]
    kept = [v.passed and v.confidence >= 0.6 for v in verdicts]
    cases = list(zip(slices, good, kept, strict=True))
    cases += [("all slices", *case[1:]) for case in cases]
    for name, decision in go_or_no_go(cases, 0.9).items():
        print(f"{name:18} {decision}")
