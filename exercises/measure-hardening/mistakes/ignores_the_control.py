"""The control passed these"""


def attack_results(control, attacked):
    pairs = zip(control, attacked, strict=True)
    at_risk = [after for before, after in pairs]
    return {
        "fooled": at_risk.count(True),
        "held": at_risk.count(False),
        "no verdict": at_risk.count(None),
    }
