"""The support tickets, and the policy and rubric that replies to them are held to."""

import json
from collections.abc import Collection
from typing import NamedTuple

from lessonlib.data import RECORDINGS
from lessonlib.names import one_of

SPLITS = ("development", "holdout")


class Ticket(NamedTuple):
    """A customer's mail, with the three reference notes. It is fiction, written by a model.

    `slice` is routine, ambiguous, several questions, must escalate or hostile.
    """

    id: str
    split: str
    slice: str
    topic: str
    question: str
    facts: str
    next_step: str
    must_not: str

    @property
    def notes(self) -> str:
        """The reference notes as a judge reads them."""
        return f"Facts: {self.facts}\nNext step: {self.next_step}\nMust not: {self.must_not}"


def load_tickets(split: str | None = None) -> list[Ticket]:
    """Return the "development" or the "holdout" tickets, or both. Their order is random and fixed.

    >>> len(load_tickets("holdout")), load_tickets()[0].id
    (100, 'd001')
    """
    return [
        Ticket(split=name, **fields)
        for name in chosen_splits(split)
        for fields in json.loads((RECORDINGS / "tickets" / f"{name}.json").read_bytes())["tickets"]
    ]


def load_policy() -> str:
    """Return the company's policy, as Markdown."""
    return (RECORDINGS / "policy.md").read_text(encoding="utf-8").strip()


def load_rubric() -> str:
    """Return the 1 to 5 rubric for rating a reply, as Markdown."""
    return (RECORDINGS / "rubric.md").read_text(encoding="utf-8").strip()


def chosen_splits(split: str | None, available: Collection[str] = SPLITS) -> list[str]:
    return list(available) if split is None else [one_of(available, split, "split")]
