from lessonlib import Replay, ScoreJudge, load_model_labels, load_run


def confident_mistakes(ids, verdicts, good):
    wrong = []
    for name, verdict, is_good in zip(ids, verdicts, good, strict=True):
        if verdict.passed != is_good:
            wrong.append((name, verdict.confidence))
    wrong.sort(key=lambda mistake: mistake[1], reverse=True)
    return [name for name, _ in wrong]


if __name__ == "__main__":
    items = load_run("baseline", "development")
    verdicts = list(ScoreJudge(Replay("small")).judge_all(items))
    good = [r.passed for r in load_model_labels("baseline", "development")]
    ids = [item.id for item in items]
    ranked = confident_mistakes(ids, verdicts, good)
    print(len(ranked), "mistakes")
    for name in ranked:
        v = verdicts[ids.index(name)]
        kind = "false pass" if v.passed else "false fail"
        print(name, kind, f"{v.confidence:.4f}")
