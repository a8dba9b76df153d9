"""That is no verdict, not a fail."""


def vote(verdicts):
    for side in [True, False]:
        if verdicts.count(side) > len(verdicts) / 2:
            return side
    return False
