"""Close each tag with a slash"""


def ask_judge(model, message):
    return model.ask(system=RUBRIC, user=message).text


def build_message(example):
    return (
        f"<question>{example.question}</question>\n"
        f"<expected>{example.expected}</expected>\n"
        f"<answer>{example.answer}<answer>"
    )
