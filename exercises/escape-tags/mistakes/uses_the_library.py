"""Write this one yourself"""

from lessonlib.judges.tagging import tagged


def escape(text):
    return text.replace("&", "&amp;").replace("<", "&lt;")


def build_message(question, expected, answer):
    texts = {"question": question, "expected": expected, "answer": answer}
    parts = []
    for tag, text in texts.items():
        parts.append(f"<{tag}>\n{escape(text)}\n</{tag}>")
    return tagged(**texts)
