"""OpenQA-eval: answers to factual questions, graded by people and by three judges.

Kamalloo, Dziri, Clarke and Rafiei, "Evaluating Open-Domain Question Answering in the Era of Large
Language Models", ACL 2023. The authors labelled the answers themselves. MIT licence, (c) 2023
Ehsan, from github.com/ehsk/OpenQA-eval. The questions and gold answers are from Natural Questions
(Kwiatkowski et al. 2019; Lee et al. 2019), under CC BY-SA 3.0.

The files share no key, only their order. So each list here has one entry for each row.
"""

import csv
import io
import json
from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from lessonlib.cases.files import read_text
from lessonlib.names import one_of
from lessonlib.stats.estimate import Estimate
from lessonlib.stats.resampling import bootstrap

DATASET = "openqa-eval"
_LLM_FILES = {"GPT-4": "gpt-4", "davinci": "text-davinci-003"}
_JUDGE_FILES = {**_LLM_FILES, "BEM": "BEM"}
_VERDICTS = {"Yes": True, "No": False, "": None}


class Answer(NamedTuple):
    """`good` is the final label. `first`, `second` and `third` are the annotators' own votes."""

    row: int
    question: str
    text: str
    good: bool
    first: bool
    second: bool | None
    third: bool | None


def load_answers() -> list[Answer]:
    """Return the labelled answers. Each question has several."""
    return [
        Answer(
            row, question, text, good == "Yes", first == "Yes", _VERDICTS[second], _VERDICTS[third]
        )
        for row, (_, question, text, good, first, second, third) in enumerate(_rows("human"))
    ]


def load_verdicts(judge: str) -> list[bool | None]:
    """Return the verdicts of "GPT-4", "davinci" or "BEM" as recorded, with None for no verdict."""
    one_of(_JUDGE_FILES, judge, "judge")
    # Count from the end, because davinci's rows lack the tab between question and answer.
    return [_VERDICTS[fields[-2]] for fields in _rows(_JUDGE_FILES[judge])]


def load_reasons(judge: str) -> list[str]:
    """Return what "GPT-4" or "davinci" wrote about each answer."""
    one_of(_LLM_FILES, judge, "judge that gives reasons")
    return [fields[-1] for fields in _rows(_LLM_FILES[judge])]


def load_bem_chances() -> list[float]:
    """Return BEM's probability that each answer matches the nearest of its gold answers."""
    return [max(yes for _, yes in json.loads(fields[-1])) for fields in _rows("BEM")]


def mean_by_question(pairs: Iterable[tuple[str, float]], *, draws: int = 500) -> Estimate:
    """Return the mean of `(question, value)` pairs, with an interval from drawing whole questions.

    Every value counts equally in the mean, but `n` is the number of questions.

    >>> mean_by_question([("a", True), ("a", True), ("a", True), ("b", False)]).value
    0.75
    """
    groups = defaultdict(list)
    for question, value in pairs:
        groups[question].append(value)

    def overall(drawn: list[tuple[float, int]]) -> float:
        totals, sizes = zip(*drawn, strict=True)
        return float(sum(totals) / sum(sizes))

    tallies = [(sum(values), len(values)) for values in groups.values()]
    return bootstrap(tallies, overall, draws=draws).named("mean")


def _rows(name: str) -> list[list[str]]:
    text = read_text(DATASET, f"data/NQ301_{name}.tsv")
    return list(csv.reader(io.StringIO(text), delimiter="\t"))[1:]
