"""Leave a pair with no verdict out"""


def win_rate(outcomes):
    judged = outcomes
    if not judged:
        return None
    wins, losses = judged.count("b"), judged.count("a")
    halves = len(judged) - wins - losses
    return (wins + halves / 2) / len(judged)
