from lessonlib import Replay, ScoreJudge, load_model_labels, load_run


def false_pass_rate(good, passed):
    on_bad = [p for g, p in zip(good, passed) if not g and p is not None]
    if not on_bad:
        return None
    return sum(on_bad) / len(on_bad)


if __name__ == "__main__":
    for name in ["strong", "small"]:
        judge = ScoreJudge(Replay(name))
        for run in ["baseline", "frontier"]:
            good = [s.passed for s in load_model_labels(run)][:50]
            scores = judge.judge_all(load_run(run)[:50])
            rate = false_pass_rate(good, [s.passed for s in scores])
            print(name, run, rate if rate is None else round(rate, 2))
