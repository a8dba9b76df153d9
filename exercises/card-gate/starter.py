from lessonlib import (
    Replay,
    ScoreJudge,
    drift,
    load_run,
    release_gate,
)


def exit_status(anchor_then, anchor_now, baseline, candidate):
    moved = drift(anchor_then, anchor_now)
    decision = release_gate(baseline, candidate)
    print(moved.shifted, moved.change.changed.missing, decision.outcome)
    return 0


if __name__ == "__main__":
    judge, anchor = ScoreJudge(), load_run("anchor")
    then = judge.judge_all(anchor)
    again = ScoreJudge(Replay("strong-again")).judge_all(anchor)
    revised = ScoreJudge(prompt="score-v2").judge_all(anchor)
    baseline = judge.judge_all(load_run("baseline", "development"))
    for name, now, run in [
        ("The warm prompt", again, "candidate"),
        ("A larger model", again, "frontier"),
        ("The same, after an edit to the judge", revised, "frontier"),
    ]:
        scores = judge.judge_all(load_run(run, "development"))
        print(f"{name}:", exit_status(then, now, baseline, scores))
