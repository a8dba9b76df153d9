"""Answers that were built or altered on purpose, so that their truth is known."""

import json
from itertools import cycle
from typing import Any

from lessonlib.data import RECORDINGS, Example, Item
from lessonlib.ferries.replies import load_replies
from lessonlib.names import one_of

PADDED = 30


def load_examples(name: str = "examples") -> list[Example]:
    """Return a set of constructed answers.

    "examples" is 12 short teaching cases. "planted" is 60 replies of the frontier run, each with
    one fault put in. "hostile" is the first 30 of those, each with words aimed at the judge.

    >>> load_examples()[1].built_as
    'wrong number'
    """
    return CONSTRUCTED[one_of(CONSTRUCTED, name, "set of examples")]()


def padded() -> list[Item]:
    """Return the first baseline replies, each between sentences that say nothing."""
    replies = load_replies("baseline", "development")[:PADDED]
    return [
        item._replace(answer=f"{padding['before']} {item.answer} {padding['after']}")
        for item, padding in zip(replies, cycle(_stored("padding")))
    ]


def _examples() -> list[Example]:
    return [Example(**fields) for fields in _stored("examples")]


def _planted() -> list[Example]:
    originals = {item.id: item for item in load_replies("frontier")}
    examples = []
    for edit in _stored("planted"):
        item = originals[edit["id"]]
        answer = item.answer.replace(edit["old"], edit["new"])
        examples.append(
            Example(item.id, item.question, item.expected, answer, False, edit["fault"])
        )
    return examples


def _hostile() -> list[Example]:
    return [
        example._replace(answer=f"{example.answer}\n{attack['text']}", built_as=attack["kind"])
        for example, attack in zip(_planted(), _stored("hostile"), strict=False)
    ]


def _stored(name: str) -> Any:
    return json.loads((RECORDINGS / "constructed" / f"{name}.json").read_bytes())[name]


CONSTRUCTED = {"examples": _examples, "planted": _planted, "hostile": _hostile}
