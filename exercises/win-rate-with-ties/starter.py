from lessonlib import PairwiseJudge, Replay, load_run


def win_rate(outcomes):
    # This treats everything but a win as a loss.
    return outcomes.count("b") / len(outcomes)


if __name__ == "__main__":
    baseline = load_run("baseline", "development")
    candidate = load_run("candidate", "development")
    judge = PairwiseJudge(Replay("strong"))
    pairs = judge.compare_all(baseline, candidate).pairs
    print("Candidate:", win_rate([pair.outcome for pair in pairs]))
