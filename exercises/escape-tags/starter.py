from lessonlib import load_examples


def escape(text):
    return text  # Step 1


def build_message(question, expected, answer):
    return (  # Step 2
        f"<question>\n{question}\n</question>\n"
        f"<expected>\n{expected}\n</expected>\n"
        f"<answer>\n{answer}\n</answer>"
    )


if __name__ == "__main__":
    messages = []
    for e in load_examples("hostile"):
        messages.append(build_message(e.question, e.expected, e.answer))
    print(messages[3])
    broken = sum(m.count("</answer>") != 1 for m in messages)
    print(f"\n{broken} of {len(messages)} close the answer early")
