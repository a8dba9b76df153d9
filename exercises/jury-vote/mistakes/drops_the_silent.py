"""silent ones included"""


def vote(verdicts):
    for side in [True, False]:
        if verdicts.count(side) > (len(verdicts) - verdicts.count(None)) / 2:
            return side
    return None
