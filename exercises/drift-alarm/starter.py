from lessonlib import (
    Replay,
    ScoreJudge,
    compare,
    load_run,
    sign_test,
    wilson,
)


def diagnose(up, down, n, noise):
    p = sign_test(up, down)
    changed = wilson(up + down, n)  # It has .value, .low and .high.
    # Use p and changed to choose one of the four answers.
    return f"p is {p:.4f}, and {changed.value:.0%} changed"


if __name__ == "__main__":
    anchor = load_run("anchor")
    first = ScoreJudge().judge_all(anchor)
    again = ScoreJudge(Replay("strong-again")).judge_all(anchor)
    revised = ScoreJudge(prompt="score-v2").judge_all(anchor)
    noise = compare(first, again).changed.high
    for name, now in [("Repeat", again), ("New prompt", revised)]:
        moves = compare(first, now)
        found = diagnose(moves.up, moves.down, moves.changed.n, noise)
        print(f"{name}: {moves.up} up, {moves.down} down: {found}")
