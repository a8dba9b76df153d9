from lessonlib import PairwiseJudge, Replay, load_run


def win_rate(outcomes):
    judged = [o for o in outcomes if o != "no verdict"]
    if not judged:
        return None
    wins, losses = judged.count("b"), judged.count("a")
    halves = len(judged) - wins - losses
    return (wins + halves / 2) / len(judged)


if __name__ == "__main__":
    baseline = load_run("baseline", "development")
    candidate = load_run("candidate", "development")
    judge = PairwiseJudge(Replay("strong"))
    pairs = judge.compare_all(baseline, candidate).pairs
    print("Candidate:", win_rate([pair.outcome for pair in pairs]))
