from collections import Counter

from lessonlib import Replay, ScoreJudge, load_run


def outcome(finish_reason, parsed):
    return "fail"


if __name__ == "__main__":
    from lessonlib import Response, Score, read_score

    for name, run in [("older", "anchor"), ("small-cut-short", "sample")]:
        judge = ScoreJudge(Replay(name))
        counts = Counter()
        for reply in load_run(run):
            response = judge.model.ask(*judge.request(reply))
            s = read_score(Response(response.text))  # The text alone.
            parsed = (s.score, s.critical) if type(s) is Score else None
            counts[outcome(response.finish_reason, parsed)] += 1
        print(name, dict(sorted(counts.items())))
