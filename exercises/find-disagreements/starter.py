from lessonlib import judge


def disagreements(model, examples):
    ids = []
    for e in examples:
        verdict = judge(e.question, e.expected, e.answer, model)
        # Keep the id if the judge got this one wrong.
    return ids


if __name__ == "__main__":
    for name in ["strong", "small"]:
        print(name, disagreements(Replay(name), EXAMPLES))
