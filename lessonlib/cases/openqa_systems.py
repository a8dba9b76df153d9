"""The systems that wrote OpenQA-eval's answers, and its authors' rule for scoring them.

See `lessonlib.cases.openqa` for the credit and the licences.
"""

import json
import re
import string
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from lessonlib.cases.files import read_text
from lessonlib.cases.openqa import DATASET, Answer
from lessonlib.names import one_of

SYSTEMS = {
    "davinci zero-shot": "NQ301_text-davinci-003_zeroshot",
    "davinci few-shot": "NQ301_text-davinci-003_fewshot-n64",
    "ANCE+ & FiD": "NQ_ANCE-plus_FiD",
    "Contriever & FiD": "NQ_Contriever_FiD",
    "DPR": "NQ_DPR",
    "EMDR2": "NQ_EMDR2",
    "EviGen": "NQ_EviGen",
    "FiD": "NQ_FiD",
    "FiD-KD": "NQ_FiD-KD",
    "GAR+ & FiD": "NQ_GAR-plus_FiD",
    "R2-D2": "NQ_R2D2",
    "RocketQAv2 & FiD": "NQ_Rocketv2_FiD",
}
_PUNCTUATION = re.compile(f"[{re.escape(string.punctuation)}]")
_ARTICLES = re.compile(r"\b(?:a|an|the)\b")


class Output(NamedTuple):
    """One system's answer. `row` is its place among the labelled answers, if it is there."""

    question: str
    gold: tuple[str, ...]
    text: str
    row: int | None


@lru_cache(maxsize=4096)  # The same gold answers come up for every system and grader.
def normalise(text: str) -> str:
    """Drop case, punctuation, articles and spare spaces, as the SQuAD benchmark does.

    >>> normalise("The  Marrow Bay ferry.")
    'marrow bay ferry'
    """
    return " ".join(_ARTICLES.sub(" ", _PUNCTUATION.sub("", text.lower())).split())


def load_outputs(system: str, answers: Sequence[Answer]) -> list[Output]:
    """Return what one of the `SYSTEMS` said to each question that occurs in `answers`."""
    one_of(SYSTEMS, system, "system")
    lines = read_text(DATASET, f"data/model_outputs/{SYSTEMS[system]}.jsonl")
    labelled = defaultdict(list)
    for answer in answers:
        labelled[answer.question].append(answer)
    outputs = []
    for entry in map(json.loads, lines.splitlines()):
        question, said = entry["question"], entry["prediction"]
        if question in labelled:
            text = said[0] if isinstance(said, list) else said  # As the authors do.
            row = _row_of(text, labelled[question])
            outputs.append(Output(question, tuple(entry["answer"]), text, row))
    return outputs


def exact_match(output: Output) -> bool:
    """Say whether the text is one of the gold answers, once both are normalised."""
    return normalise(output.text) in map(normalise, output.gold)


def graded(
    outputs: Sequence[Output], answers: Sequence[Answer], verdicts: Sequence[bool | None]
) -> list[bool]:
    """Pass or fail each output by the authors' rule, given one grader's verdicts on `answers`.

    What the grader passed joins the gold answers, and what it failed leaves them. Then it is exact
    match. Unlike a look-up by `row`, this also grades an output that nobody labelled.
    """
    gold = {output.question: set(output.gold) for output in outputs}
    judged = [(a, v) for a, v in zip(answers, verdicts, strict=True) if a.question in gold]
    for answer, verdict in judged:
        if verdict:
            gold[answer.question].add(answer.text)
    for answer, verdict in judged:
        if verdict is False:
            listed = gold[answer.question]
            listed.discard(answer.text if answer.text in listed else answer.text.lower())
    return [exact_match(output._replace(gold=tuple(gold[output.question]))) for output in outputs]


def _row_of(text: str, answers: Sequence[Answer]) -> int | None:
    # Two spellings of one answer can have different verdicts, so the closest match comes first.
    for form in (str, str.lower, normalise):
        wanted = form(text)
        for answer in answers:
            if form(answer.text) == wanted:
                return answer.row
    return None
