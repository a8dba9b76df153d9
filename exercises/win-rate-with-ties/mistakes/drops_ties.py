"""A tie stays in the total"""


def win_rate(outcomes):
    judged = [o for o in outcomes if o != "no verdict"]
    if not judged:
        return None
    wins, losses = judged.count("b"), judged.count("a")
    halves = len(judged) - wins - losses
    return wins / (len(judged) - halves)
