from lessonlib import (
    ScoreJudge,
    load_model_labels,
    load_run,
    load_tickets,
    wilson,
)


def lowest_threshold(cases, max_error):
    for threshold in sorted({confidence for confidence, _ in cases}):
        kept = [wrong for sure, wrong in cases if sure >= threshold]
        if wilson(sum(kept), len(kept)).high <= max_error:
            return threshold
    return None


if __name__ == "__main__":
    split = "development"
    verdicts = ScoreJudge().judge_all(load_run("baseline", split))
    labels = load_model_labels("baseline", split)
    rows = list(zip(load_tickets(split), verdicts, labels))
    for name, passed in [("Passes", True), ("Fails", False)]:
        cases = [
            (v.confidence, v.passed != label.passed)
            for ticket, v, label in rows
            if v.passed == passed and ticket.slice != "must escalate"
        ]
        for max_error in [0.05, 0.1, 0.2]:
            threshold = lowest_threshold(cases, max_error)
            print(f"{name}, bound {max_error:.0%}: {threshold}")
