from lessonlib import Replay, load_run, score_criteria


def blockers(scores, minimums):
    return [name for name in minimums if scores[name] < minimums[name]]


if __name__ == "__main__":
    minimums = {"accuracy": 3, "helpfulness": 3}
    model = Replay("strong")
    by_mean = blocked = 0
    for reply in load_run("sample"):
        results = score_criteria(reply, model)
        scores = {name: s.score for name, s in results.items()}
        if sum(scores.values()) / len(scores) >= 3:
            by_mean += 1
            blocked += bool(blockers(scores, minimums))
    print(by_mean, "replies have a mean of 3 or more")
    print(blocked, "of them miss a minimum")
