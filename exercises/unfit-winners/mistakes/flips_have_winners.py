"""This pair has no winner"""


def unfit_winners(rows):
    unfit, winners = 0, 0
    for _, outcome, score_a, score_b in rows:
        if outcome != "tie":
            winning_score = score_a if outcome == "a" else score_b
            winners += 1
            if not winning_score.passed:
                unfit += 1
    return unfit, winners
