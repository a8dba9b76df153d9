"""Ask which of two answers is better, in both orders."""

from collections.abc import Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import TYPE_CHECKING, Literal

from lessonlib.data import Example, Item, load_prompt
from lessonlib.judges.parsing import read_preference
from lessonlib.judges.tagging import tagged
from lessonlib.judges.verdicts import NoVerdict, Preference
from lessonlib.providers.models import Model, Request, ask_all
from lessonlib.providers.replay import Replay

if TYPE_CHECKING:
    from lessonlib.judges.contest import Contest

Choice = Literal["a", "b", "tie"]
Outcome = Literal["a", "b", "tie", "flip to first", "flip to second", "flip with tie", "no verdict"]
Run = Iterable[Item | Example]

_WITH_A_FIRST: dict[str, Choice] = {"first": "a", "second": "b", "tie": "tie"}
_WITH_B_FIRST: dict[str, Choice] = {"first": "b", "second": "a", "tie": "tie"}


@dataclass(frozen=True)
class Pair:
    """One question, judged with answer a shown first and then with answer b shown first.

    >>> always_first = Preference("first", "I like it.")
    >>> Pair("q1", always_first, always_first).outcome
    'flip to first'
    """

    id: str
    a_first: Preference | NoVerdict
    b_first: Preference | NoVerdict
    a_length: int = 0
    b_length: int = 0

    @property
    def choices(self) -> tuple[Choice | None, Choice | None]:
        """The answer that each order chose, mapped back from its position."""
        return _choice(self.a_first, _WITH_A_FIRST), _choice(self.b_first, _WITH_B_FIRST)

    @property
    def outcome(self) -> Outcome:
        """The choice if both orders agree. Otherwise a flip, named for the position that won."""
        one, other = self.choices
        if one is None or other is None:
            return "no verdict"
        if one == other:
            return one
        if "tie" in (one, other):
            return "flip with tie"
        return "flip to first" if one == "a" else "flip to second"


class PairwiseJudge:
    """Compares two answers to one question. It never sees which system wrote which.

    >>> contest = PairwiseJudge().compare_all(load_run("examples"), load_run("rewrites"))
    >>> len(contest.pairs)
    12
    """

    def __init__(
        self, model: Model | None = None, *, notes: bool = True, prompt: str | Path = "pairwise-v1"
    ) -> None:
        self.model = model or Replay()
        self._notes = notes
        self._rubric = load_prompt(prompt)

    def request(self, first: Item | Example, second: Item | Example) -> Request:
        """Return exactly what the model is asked, for one order."""
        if first.question.split() != second.question.split():
            raise ValueError(f"The two answers for {first.id!r} are to different questions.")
        notes = {first.expected, second.expected} - {""} if self._notes else set()
        if len(notes) > 1:
            raise ValueError(f"The two answers for {first.id!r} have different reference notes.")
        message = tagged(
            question=first.question,
            expected=notes.pop() if notes else None,
            answer_a=first.answer,
            answer_b=second.answer,
        )
        return Request(self._rubric, message)

    def requests(self, run_a: Run, run_b: Run) -> list[Request]:
        """Return both orders' requests for each id."""
        return [
            self.request(*order) for a, b in _matched(run_a, run_b) for order in [(a, b), (b, a)]
        ]

    def compare(self, a: Item | Example, b: Item | Example) -> Pair:
        """Judge one pair in both orders."""
        return self.compare_all([a], [b._replace(id=a.id)]).pairs[0]

    def compare_all(self, run_a: Run, run_b: Run) -> "Contest":
        """Judge two runs, matched by id."""
        from lessonlib.judges.contest import Contest

        run_a, run_b = list(run_a), list(run_b)
        responses = iter(ask_all(self.model, self.requests(run_a, run_b)))
        pairs = []
        for a, b in _matched(run_a, run_b):
            judged = a.question + a.answer + b.answer
            a_first, b_first = (read_preference(next(responses), judged) for _ in range(2))
            pairs.append(Pair(a.id, a_first, b_first, len(a.answer), len(b.answer)))
        return Contest(pairs)


def _choice(preference: Preference | NoVerdict, by_position: dict[str, Choice]) -> Choice | None:
    return by_position[preference.position] if isinstance(preference, Preference) else None


def _matched(run_a: Run, run_b: Run) -> list[tuple[Item | Example, Item | Example]]:
    a, b = _by_id(run_a), _by_id(run_b)
    if lonely := sorted(a.keys() ^ b.keys()):
        raise ValueError(f"{len(lonely)} items are in one run only, such as {lonely[0]!r}.")
    return [(a[name], b[name]) for name in a]


def _by_id(run: Run) -> dict[str, Item | Example]:
    by_id: dict[str, Item | Example] = {}
    for item in run:
        if item.id in by_id:
            raise ValueError(f"The id {item.id!r} is in a run twice.")
        by_id[item.id] = item
    return by_id
