"""Return its `.text`."""


def ask_judge(model, message):
    return model.ask(system=RUBRIC, user=message)
