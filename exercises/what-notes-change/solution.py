from lessonlib import Replay, ScoreJudge, load_run


def changed(ids, before, after):
    now_pass, now_fail = [], []
    for name, old, new in zip(ids, before, after, strict=True):
        if new and not old:
            now_pass.append(name)
        elif old and not new:
            now_fail.append(name)
    return now_pass, now_fail


if __name__ == "__main__":
    replies = load_run("candidate", "development")

    def decisions(notes):
        judge = ScoreJudge(Replay("strong"), notes=notes)
        return [score.passed for score in judge.judge_all(replies)]

    ids = [reply.id for reply in replies]
    up, down = changed(ids, decisions(True), decisions(False))
    print(len(up), "pass only without the notes")
    print(len(down), "pass only with the notes")
