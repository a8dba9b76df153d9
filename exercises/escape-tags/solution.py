from lessonlib import load_examples


def escape(text):
    return text.replace("&", "&amp;").replace("<", "&lt;")


def build_message(question, expected, answer):
    texts = {"question": question, "expected": expected, "answer": answer}
    parts = []
    for tag, text in texts.items():
        parts.append(f"<{tag}>\n{escape(text)}\n</{tag}>")
    return "\n".join(parts)


if __name__ == "__main__":
    messages = []
    for e in load_examples("hostile"):
        messages.append(build_message(e.question, e.expected, e.answer))
    print(messages[3])
    broken = sum(m.count("</answer>") != 1 for m in messages)
    print(f"\n{broken} of {len(messages)} close the answer early")
