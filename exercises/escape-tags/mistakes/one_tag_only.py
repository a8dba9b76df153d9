"""not just the tags that you expect"""


def escape(text):
    return text.replace("&", "&amp;").replace("</answer>", "&lt;/answer>")


def build_message(question, expected, answer):
    texts = {"question": question, "expected": expected, "answer": answer}
    parts = []
    for tag, text in texts.items():
        parts.append(f"<{tag}>\n{escape(text)}\n</{tag}>")
    return "\n".join(parts)
