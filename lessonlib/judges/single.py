"""Judges that grade one answer at a time: pass or fail, or a score."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from pathlib import Path
from string import Template
from typing import TYPE_CHECKING, Generic, TypeVar

from lessonlib.data import Example, Item, load_prompt
from lessonlib.judges.parsing import read_score, read_verdict
from lessonlib.judges.tagging import tagged
from lessonlib.judges.verdicts import NoVerdict, Score, Verdict
from lessonlib.providers.models import Model, Request, Response, ask_all
from lessonlib.providers.replay import Replay

if TYPE_CHECKING:
    from lessonlib.judges.summary import Judgments

CRITERIA = ("overall", "accuracy", "helpfulness", "tone", "format")
Decided = TypeVar("Decided", Verdict, Score)


class Judge(ABC, Generic[Decided]):
    def __init__(self, model: Model | None, notes: bool) -> None:
        self.model = model or Replay()
        self._notes = notes

    def request(self, item: Item | Example) -> Request:
        """Return exactly what the model is asked about an item."""
        expected = item.expected if self._notes and item.expected else None
        message = tagged(question=item.question, expected=expected, answer=item.answer)
        return Request(self._system(has_notes=expected is not None), message)

    def judge(self, item: Item | Example) -> Decided | NoVerdict:
        """Judge one item."""
        return self._read(self.model.ask(*self.request(item)), item.question + item.answer)

    def judge_all(self, items: Iterable[Item | Example]) -> "Judgments":
        """Judge many items, several at once if the model allows it."""
        from lessonlib.judges.summary import Judgments

        items = list(items)
        responses = ask_all(self.model, map(self.request, items))
        verdicts = map(self._read, responses, (item.question + item.answer for item in items))
        return Judgments([item.id for item in items], list(verdicts))

    @abstractmethod
    def _system(self, has_notes: bool) -> str: ...

    @abstractmethod
    def _read(self, response: Response, judged: str) -> Decided | NoVerdict: ...


class PassFailJudge(Judge[Verdict]):
    """Asks whether an answer passes. `notes=False` hides the items' reference notes.

    `prompt` is the name of a bundled prompt, or the path of your own.

    >>> print(PassFailJudge().judge(load_examples()[1]))
    FAIL: The answer gives the change fee as £15 instead of £5.
    """

    def __init__(
        self, model: Model | None = None, *, notes: bool = True, prompt: str | Path | None = None
    ) -> None:
        super().__init__(model, notes)
        self._prompt = prompt
        self._systems: dict[bool, str] = {}

    def _system(self, has_notes: bool) -> str:
        if has_notes not in self._systems:
            default = "pass-fail-v1" if has_notes else "pass-fail-no-notes-v1"
            self._systems[has_notes] = load_prompt(self._prompt or default)
        return self._systems[has_notes]

    def _read(self, response: Response, judged: str) -> Verdict | NoVerdict:
        return read_verdict(response, judged)


class ScoreJudge(Judge[Score]):
    """Asks for a score out of 5 or 10, a critical flag and a confidence.

    `criterion` is overall, accuracy, helpfulness, tone or format, or a sentence of your own. In
    a prompt file, `$criterion` and `$out_of` stand for those two.

    >>> ScoreJudge().judge(load_examples()[1]).passed
    False
    """

    def __init__(
        self,
        model: Model | None = None,
        *,
        criterion: str = "overall",
        out_of: int = 5,
        notes: bool = True,
        prompt: str | Path = "score-v1",
    ) -> None:
        super().__init__(model, notes)
        if out_of not in (5, 10):
            raise ValueError(f"out_of must be 5 or 10, not {out_of!r}.")
        if criterion in CRITERIA:
            criterion = load_prompt(f"criterion-{criterion}-v1")
        elif " " not in criterion.strip():
            raise ValueError(
                f"Describe {criterion!r} in a sentence, or use: {', '.join(CRITERIA)}."
            )
        self._out_of = out_of
        self._rubric = Template(load_prompt(prompt)).safe_substitute(
            criterion=criterion, out_of=out_of
        )

    def _system(self, has_notes: bool) -> str:
        return self._rubric

    def _read(self, response: Response, judged: str) -> Score | NoVerdict:
        return read_score(response, self._out_of, judged)


def judge(
    question: str, expected: str, answer: str, model: Model | None = None
) -> Verdict | NoVerdict:
    """Ask a model whether an answer gives the expected facts. The default is `Replay("strong")`.

    >>> e = load_examples()[0]
    >>> judge(e.question, e.expected, e.answer).passed
    True
    """
    return PassFailJudge(model).judge(Item("", question, answer, expected))


def score_criteria(
    item: Item | Example,
    model: Model | None = None,
    criteria: Iterable[str] = CRITERIA[1:],
    *,
    out_of: int = 5,
    notes: bool = True,
) -> dict[str, Score | NoVerdict]:
    """Score an item on each criterion, in a call of its own so that one can't colour another."""
    return {
        criterion: ScoreJudge(model, criterion=criterion, out_of=out_of, notes=notes).judge(item)
        for criterion in criteria
    }
