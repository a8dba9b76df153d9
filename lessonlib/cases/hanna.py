"""HANNA: 1,056 stories, each scored on six qualities by three people and five judges.

Chhun, Suchanek and Clavel, "Do Language Models Enjoy Their Own Stories? Prompting Large Language
Models for Automatic Story Evaluation", TACL 12, 2024. The raters were Mechanical Turk workers.
https://github.com/dig-team/hanna-benchmark-asg MIT licence, copyright (c) 2022 dig-team.

Every list is in the same order: source by source, and within a source by writing prompt.
"""

import csv
import functools
import io
import json
from collections.abc import Sequence

from lessonlib.cases.files import read_text
from lessonlib.names import one_of

_CODES = {
    "Relevance": "RE",
    "Coherence": "CH",
    "Empathy": "EM",
    "Surprise": "SU",
    "Engagement": "EG",
    "Complexity": "CX",
}
QUALITIES = tuple(_CODES)
JUDGES = ("Beluga-13B", "OrcaPlatypus", "Mistral-7B", "Llama-13B", "ChatGPT")
PROMPTS = (1, 2, 3, 4)


def load_ratings(quality: str, *, human_stories: bool = False) -> list[tuple[int, ...]]:
    """Return each story's three ratings, from 1 to 5.

    The three places are slots, not known to be the same three people throughout. As in the
    authors' correlations, the 96 stories that people wrote are left out unless you ask for them.
    """
    one_of(QUALITIES, quality, "quality")
    slots = [_column(f"Human {slot} {_CODES[quality]}", human_stories) for slot in (1, 2, 3)]
    return list(zip(*(map(int, slot) for slot in slots), strict=True))


def load_scores(
    judge: str, quality: str, prompt: int = 1, *, human_stories: bool = False
) -> list[float]:
    """Return a judge's score for each story, as published: a mean of runs, and sometimes below 1.

    Prompt 1 asks for a score and 2 adds an explanation. To that, 3 adds guidelines, and 4 adds the
    story that a person wrote.
    """
    one_of(JUDGES, judge, "judge")
    one_of(QUALITIES, quality, "quality")
    one_of(PROMPTS, prompt, "prompt")
    return _column(f"{judge} {_CODES[quality]} {prompt}", human_stories)


def load_lengths(*, human_stories: bool = False) -> list[float]:
    """Return each story's length, as the authors measured it."""
    return _column("Text length ¤§", human_stories)


def load_systems(*, human_stories: bool = False) -> list[str]:
    """Return the name of the system that wrote each story."""
    rows = _rows(human_stories)
    return [row["Model"] for row in rows for _ in json.loads(row["Relevance"])]


def leave_one_out(ratings: Sequence[Sequence[int]]) -> list[tuple[list[int], list[float]]]:
    """For each slot, return its ratings and the mean of the other slots' ratings.

    >>> leave_one_out([(1, 2, 4), (5, 5, 3)])[0]
    ([1, 5], [3.0, 4.0])
    """
    return [
        (
            list(slot),
            [(sum(row) - own) / (len(row) - 1) for row, own in zip(ratings, slot, strict=True)],
        )
        for slot in zip(*ratings, strict=True)
    ]


def _column(name: str, human_stories: bool) -> list[float]:
    return [number for row in _rows(human_stories) for number in json.loads(row[name])]


def _rows(human_stories: bool) -> list[dict[str, str]]:
    return [row for row in _table() if human_stories or row["Model"] != "Human"]


@functools.cache
def _table() -> list[dict[str, str]]:
    """One row for each source. Each field is a JSON list, with a number for each of its stories."""
    return list(csv.DictReader(io.StringIO(read_text("hanna", "hanna_metric_scores_llm.csv"))))
