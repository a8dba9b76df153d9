from lessonlib import Replay, ScoreJudge, load_run


def count_moves(before, after):
    up = down = missing = 0
    # Compare the two scores of each reply.
    return up, down, missing


if __name__ == "__main__":
    runs = []
    for name in ["strong", "strong-again"]:
        judged = ScoreJudge(Replay(name)).judge_all(load_run("anchor"))
        runs.append([row["score"] for row in judged.rows()])
    print("Up, down, missing:", count_moves(*runs))
