from lessonlib import Replay, ScoreJudge, load_model_labels, load_run


def discuss_first(pairs):
    # These are the right items, in the wrong order.
    return [item for item, (a, b) in pairs.items() if a != b]


if __name__ == "__main__":
    labels = load_model_labels("mixed")
    judged = ScoreJudge(Replay("strong")).judge_all(load_run("mixed"))
    pairs = {
        item: (label.score, verdict.score)
        for item, label, verdict in zip(labels.ids, labels, judged)
    }
    for item in discuss_first(pairs)[:5]:
        print(item, "label and judge:", pairs[item])
