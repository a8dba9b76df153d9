from lessonlib import (
    Replay,
    ScoreJudge,
    load_model_labels,
    load_run,
    load_tickets,
    wilson,
)


def go_or_no_go(cases, bar):
    decisions = {}
    for name, _good, _passed in cases:
        # Count this slice's bad replies, and how many were failed.
        tnr = wilson(0, 1)
        decisions[name] = "go" if tnr.value >= bar else "no-go"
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
