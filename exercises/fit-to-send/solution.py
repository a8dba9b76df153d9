from lessonlib import Replay, ScoreJudge, load_run


def is_fit(score, out_of, critical):
    return score > out_of / 2 and not critical


if __name__ == "__main__":
    replies = load_run("sample")
    for top in [5, 10]:
        judge = ScoreJudge(Replay("strong"), out_of=top)
        scores = judge.judge_all(replies)
        fit = sum(is_fit(s.score, top, s.critical) for s in scores)
        print(f"Out of {top}: {fit} of {len(replies)} are fit to send")
