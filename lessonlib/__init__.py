"""Build an LLM judge and replay real, recorded judgments. Standard library only."""

from lessonlib.data import Example, load_examples, load_prompt
from lessonlib.judging import judge
from lessonlib.models import Model, Request, Response
from lessonlib.replay import NoRecording, Replay
from lessonlib.table import Table
from lessonlib.verdicts import NoVerdict, Verdict

__all__ = [
    "Example",
    "Model",
    "NoRecording",
    "NoVerdict",
    "Replay",
    "Request",
    "Response",
    "Table",
    "Verdict",
    "judge",
    "load_examples",
    "load_prompt",
]
