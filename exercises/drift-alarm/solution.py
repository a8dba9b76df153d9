from lessonlib import (
    Replay,
    ScoreJudge,
    compare,
    load_run,
    sign_test,
    wilson,
)


def diagnose(up, down, n, noise):
    if sign_test(up, down) < 0.05:
        return "more lenient" if up > down else "stricter"
    if wilson(up + down, n).low > noise:
        return "reshuffled"
    return "no clear drift"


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
