from lessonlib import Replay, ScoreJudge, load_model_labels, load_run


def shared_errors(good, one, other):
    wrong = [
        (first != label, second != label)
        for label, first, second in zip(good, one, other)
        if first is not None and second is not None
    ]
    if not wrong:
        return 0, 0.0
    seen = sum(first and second for first, second in wrong)
    errors_one = sum(first for first, _ in wrong)
    errors_other = sum(second for _, second in wrong)
    return seen, errors_one * errors_other / len(wrong)


if __name__ == "__main__":
    good = [s.passed for s in load_model_labels("anchor")]

    def passes(name):
        scores = ScoreJudge(Replay(name)).judge_all(load_run("anchor"))
        return [getattr(s, "passed", None) for s in scores]

    for a, b in [("small", "older"), ("strong", "strong-again")]:
        seen, expected = shared_errors(good, passes(a), passes(b))
        print(f"{a} and {b}: {seen} seen, {expected:.1f} expected")
