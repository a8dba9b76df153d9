from collections import Counter

from lessonlib import Replay, ScoreJudge, load_run


def vote(verdicts):
    for side in [True, False]:
        if verdicts.count(side) > len(verdicts) / 2:
            return side
    return None


if __name__ == "__main__":
    columns = []
    for name in ["strong", "small", "older"]:
        scores = ScoreJudge(Replay(name)).judge_all(load_run("anchor"))
        columns.append([getattr(s, "passed", None) for s in scores])
    print(Counter(vote(list(row)) for row in zip(*columns)))
