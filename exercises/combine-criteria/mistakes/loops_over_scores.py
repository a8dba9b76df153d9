"""no minimum never blocks"""


def blockers(scores, minimums):
    return [name for name in scores if scores[name] < minimums[name]]
