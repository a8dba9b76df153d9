from lessonlib import Replay, ScoreJudge, load_model_labels, load_run


def discuss_first(pairs):
    def priority(item):
        a, b = pairs[item]
        same_side = (a <= 2) == (b <= 2)
        return same_side, -abs(a - b), item

    differing = [item for item, (a, b) in pairs.items() if a != b]
    return sorted(differing, key=priority)


if __name__ == "__main__":
    labels = load_model_labels("mixed")
    judged = ScoreJudge(Replay("strong")).judge_all(load_run("mixed"))
    pairs = {
        item: (label.score, verdict.score)
        for item, label, verdict in zip(labels.ids, labels, judged)
    }
    for item in discuss_first(pairs)[:5]:
        print(item, "label and judge:", pairs[item])
