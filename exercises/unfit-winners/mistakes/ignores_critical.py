"""A critical reply is unfit"""


def unfit_winners(rows):
    unfit, winners = 0, 0
    for _, outcome, score_a, score_b in rows:
        if outcome in ("a", "b"):
            winning_score = score_a if outcome == "a" else score_b
            winners += 1
            if winning_score.score < 3:
                unfit += 1
    return unfit, winners
