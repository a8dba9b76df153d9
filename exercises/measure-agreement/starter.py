from lessonlib import Replay, ScoreJudge, load_model_labels, load_run


def share_agreeing(first, second, within=0):
    return None


def count_pairs(first, second):
    table = [[0] * 5 for _ in range(5)]
    # Count each pair of scores in its cell.
    return table


def scores(judgments):
    return [row["score"] for row in judgments.rows()]


if __name__ == "__main__":
    labels = scores(load_model_labels("mixed"))
    judge = ScoreJudge(Replay("strong"))
    judged = scores(judge.judge_all(load_run("mixed")))
    print("Exact:     ", share_agreeing(labels, judged))
    print("Within one:", share_agreeing(labels, judged, within=1))
    for row in count_pairs(labels, judged):
        print(*(f"{count:3}" for count in row))
