"""Each kind of flip earns half a win."""


def win_rate(outcomes):
    judged = [o for o in outcomes if o != "no verdict"]
    if not judged:
        return None
    wins, halves = judged.count("b"), judged.count("tie")
    return (wins + halves / 2) / len(judged)
