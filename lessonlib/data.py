"""The course's bundled material: examples and prompts."""

import json
from pathlib import Path
from typing import NamedTuple

RECORDINGS = Path(__file__).resolve().parent.parent / "recordings"


class Example(NamedTuple):
    """A customer's question, the answer that the policy calls for, and an answer to grade.

    The examples are fiction. `should_pass` and `built_as` say how the answer was built.
    """

    id: str
    question: str
    expected: str
    answer: str
    should_pass: bool
    built_as: str


def load_examples() -> list[Example]:
    """Return the Marrow Bay Ferries examples."""
    bundle = json.loads((RECORDINGS / "examples.json").read_bytes())
    return [Example(**fields) for fields in bundle["examples"]]


def load_prompt(name: str) -> str:
    """Return a bundled prompt, such as "pass-fail-v1"."""
    prompts = {path.stem: path for path in (RECORDINGS / "prompts").glob("*.txt")}
    if name not in prompts:
        raise ValueError(f"There is no prompt {name!r}. Choose from: {', '.join(sorted(prompts))}.")
    return prompts[name].read_text(encoding="utf-8-sig").strip()
