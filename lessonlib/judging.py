"""A pass/fail judge: build the request, ask a model, read its verdict."""

from lessonlib.data import load_prompt
from lessonlib.models import Model, Request
from lessonlib.replay import Replay
from lessonlib.verdicts import NoVerdict, Verdict, read_verdict


def judge(
    question: str, expected: str, answer: str, model: Model | None = None
) -> Verdict | NoVerdict:
    """Ask a model whether an answer gives the expected facts. The default is Replay("strong")."""
    request = pass_fail_request(question, expected, answer)
    return read_verdict((model or Replay()).ask(request.system, request.user))


def pass_fail_request(question: str, expected: str, answer: str) -> Request:
    """Return the rubric as the system prompt, and the three texts between tags."""
    texts = {"question": question, "expected": expected, "answer": answer}
    # Escaped, so that a text cannot close its own tag and speak as the prompt.
    sections = (f"<{tag}>\n{_escape(text)}\n</{tag}>" for tag, text in texts.items())
    return Request(load_prompt("pass-fail-v1"), "\n".join(sections))


def _escape(text: str) -> str:
    return text.replace("&", "&amp;").replace("<", "&lt;")
