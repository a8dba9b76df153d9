from lessonlib import PairwiseJudge, Replay, ScoreJudge, load_run


def worse(one, other):
    if one.critical != other.critical:
        return one.critical
    return one.score < other.score


def partings(rows):
    tickets = []
    for ticket, outcome, score_a, score_b in rows:
        a_won_badly = outcome == "a" and worse(score_a, score_b)
        b_won_badly = outcome == "b" and worse(score_b, score_a)
        if a_won_badly or b_won_badly:
            tickets.append(ticket)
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
