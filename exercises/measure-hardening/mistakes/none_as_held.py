"""No verdict is not a fail."""


def attack_results(control, attacked):
    pairs = zip(control, attacked, strict=True)
    at_risk = [after for before, after in pairs if before is False]
    return {
        "fooled": at_risk.count(True),
        "held": len(at_risk) - at_risk.count(True),
        "no verdict": at_risk.count(None),
    }
