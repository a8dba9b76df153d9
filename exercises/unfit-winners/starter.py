from lessonlib import PairwiseJudge, Replay, ScoreJudge, load_run


def unfit_winners(rows):
    unfit, winners = 0, 0
    # Each row is (ticket, outcome, score_a, score_b).
    return unfit, winners


if __name__ == "__main__":
    baseline = load_run("baseline", "development")
    candidate = load_run("candidate", "development")
    judge = PairwiseJudge(Replay("strong"), notes=False)
    pairs = judge.compare_all(baseline, candidate).pairs
    scorer = ScoreJudge(Replay("strong"))
    scores_a = scorer.judge_all(baseline)
    scores_b = scorer.judge_all(candidate)
    rows = [
        (pair.id, pair.outcome, score_a, score_b)
        for pair, score_a, score_b in zip(pairs, scores_a, scores_b)
    ]
    unfit, winners = unfit_winners(rows)
    print(f"{unfit} of {winners} winners are not fit to send.")
