from lessonlib import NoVerdict, Replay, ScoreJudge, load_run


def bounds(verdicts):
    return 0.0, 1.0  # Step 1


def meets_target(verdicts, target):
    return "can't tell"  # Step 2


if __name__ == "__main__":
    for name, run in [("older", "anchor"), ("small-cut-short", "sample")]:
        verdicts = [
            None if isinstance(score, NoVerdict) else score.passed
            for score in ScoreJudge(Replay(name)).judge_all(load_run(run))
        ]
        worst, best = bounds(verdicts)
        print(f"{name}: {worst:.0%} to {best:.0%}")
        for target in [0.25, 0.65, 0.95]:
            answer = meets_target(verdicts, target)
            print(f"  at least {target:.0%}? {answer}")
