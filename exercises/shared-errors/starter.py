from lessonlib import Replay, ScoreJudge, load_model_labels, load_run


def shared_errors(good, one, other):
    seen, expected = 0, 0.0
    # Use only the replies on which both judges gave a verdict.
    return seen, expected


if __name__ == "__main__":
    good = [s.passed for s in load_model_labels("anchor")]

    def passes(name):
        scores = ScoreJudge(Replay(name)).judge_all(load_run("anchor"))
        return [getattr(s, "passed", None) for s in scores]

    for a, b in [("small", "older"), ("strong", "strong-again")]:
        seen, expected = shared_errors(good, passes(a), passes(b))
        print(f"{a} and {b}: {seen} seen, {expected:.1f} expected")
