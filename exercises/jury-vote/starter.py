from collections import Counter

from lessonlib import Replay, ScoreJudge, load_run


def vote(verdicts):
    # This listens to the first judge only.
    return verdicts[0]


if __name__ == "__main__":
    columns = []
    for name in ["strong", "small", "older"]:
        scores = ScoreJudge(Replay(name)).judge_all(load_run("anchor"))
        columns.append([getattr(s, "passed", None) for s in scores])
    print(Counter(vote(list(row)) for row in zip(*columns)))
