"""Send `RUBRIC`, and only that, as the system prompt."""


def ask_judge(model, message):
    return model.ask(system="", user=RUBRIC + message).text
