"""What gets judged, and the course's bundled examples, runs and prompts."""

import json
from pathlib import Path
from typing import NamedTuple

from lessonlib.providers.recording import read_recording

RECORDINGS = Path(__file__).resolve().parent.parent / "recordings"


class Item(NamedTuple):
    """An answer to judge. `expected` holds reference notes for the judge, if there are any."""

    id: str
    question: str
    answer: str
    expected: str = ""


class Example(NamedTuple):
    """An item whose truth is known. Any judge takes it in place of an `Item`.

    The examples are fiction, written by a model. `should_pass` and `built_as` say how the answer
    was built.
    """

    id: str
    question: str
    expected: str
    answer: str
    should_pass: bool
    built_as: str


def load_examples() -> list[Example]:
    """Return the Marrow Bay Ferries examples.

    >>> load_examples()[1].built_as
    'wrong number'
    """
    bundle = json.loads((RECORDINGS / "examples.json").read_bytes())
    return [Example(**fields) for fields in bundle["examples"]]


def bundled_runs() -> list[str]:
    return ["examples", *sorted(path.stem for path in (RECORDINGS / "replies").glob("*.json"))]


def load_run(name: str) -> list[Item]:
    """Return one system's answers to the examples' questions: "examples" or "rewrites".

    >>> len(load_run("rewrites"))
    12
    """
    if name not in bundled_runs():
        raise ValueError(f"There is no run {name!r}. Choose from: {', '.join(bundled_runs())}.")
    items = [Item(e.id, e.question, e.answer, e.expected) for e in load_examples()]
    if name == "examples":
        return items
    responses = read_recording(RECORDINGS / "replies" / f"{name}.json").responses
    answers = {request.user: response.text for request, response in responses.items()}
    return [item._replace(answer=answers[item.question]) for item in items]


def load_prompt(name: str | Path) -> str:
    """Return a bundled prompt, such as "pass-fail-v1", or the text of your own prompt file."""
    prompts = {path.stem: path for path in (RECORDINGS / "prompts").glob("*.txt")}
    path = prompts.get(str(name), Path(name))
    if not path.is_file():
        raise ValueError(
            f"There is no prompt {str(name)!r}. Give a file, or use: {', '.join(sorted(prompts))}."
        )
    try:
        return path.read_text(encoding="utf-8-sig").strip()
    except UnicodeDecodeError:
        raise ValueError(f"{path} is not UTF-8 text. Save it as UTF-8.") from None
