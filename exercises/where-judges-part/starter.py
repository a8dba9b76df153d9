from lessonlib import PairwiseJudge, Replay, ScoreJudge, load_run


def worse(one, other):
    # This forgets about critical replies.
    return one.score < other.score


def partings(rows):
    tickets = []
    # Keep each ticket whose winner is worse than its loser.
    return tickets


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
    print("The judges part on:", partings(rows))
