"""Write this one yourself"""

from lessonlib.judges.tagging import tagged


def escape(text):
    return text.replace("&", "&amp;").replace("<", "&lt;")


def build_message(question, expected, answer):
    return tagged(question=question, expected=expected, answer=answer)
