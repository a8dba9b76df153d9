"""The model-labelled reference ratings: two passes, and a third reading where they differ."""

import json
from collections.abc import Iterator
from functools import cache
from pathlib import Path

from lessonlib import Item, NoVerdict, Replay, Request, Score, load_run, read_score
from lessonlib.ferries.labels import CAUTION, RATINGS, STAGES, rating_file
from lessonlib.ferries.replies import SYSTEMS
from lessonlib.judges.tagging import tagged
from tools.record.asking import Calls, with_policy


def passes(system: str) -> Calls:
    return [(item.id, _request("rater-v1", item)) for item in load_run(system)]


def disputes(system: str) -> Calls:
    return [(item.id, request) for item, _, _, request in _rated(system) if request]


def rating_files() -> dict[Path, str]:
    """Return the files that `load_model_labels` reads, made from the raters' recorded answers."""
    files = {}
    for system in SYSTEMS:
        by_item = {
            item.id: (_read("adjudicated", dispute) if dispute else first, first, second)
            for item, first, second, dispute in _rated(system)
        }
        for place, stage in enumerate(STAGES):
            lines = ",\n".join(f' "{name}": {_as_json(r[place])}' for name, r in by_item.items())
            text = f'{{"format": 1, "provenance": "{CAUTION}", "ratings": {{\n{lines}\n}}}}\n'
            files[rating_file(system, stage)] = text
    return files


def _rated(system: str) -> Iterator[tuple[Item, Score, Score, Request | None]]:
    for item in load_run(system):
        first, second = (_read(stage, _request("rater-v1", item)) for stage in STAGES[1:])
        agreed = (first.score, first.critical) == (second.score, second.critical)
        dispute = _request("adjudicator-v1", item, rating_one=str(first), rating_two=str(second))
        yield item, first, second, None if agreed else dispute


def _request(prompt: str, item: Item, **ratings: str) -> Request:
    message = tagged(question=item.question, expected=item.expected, answer=item.answer, **ratings)
    return Request(with_policy(prompt), message)


def _read(stage: str, request: Request) -> Score:
    rating = read_score(_replay(stage).ask(*request))
    if isinstance(rating, NoVerdict):
        raise ValueError(f"The {stage} rating cannot be read: {rating}\n{request.user}")
    return rating


@cache
def _replay(stage: str) -> Replay:
    return Replay(RATINGS / stage)


def _as_json(rating: Score) -> str:
    fields = {"score": rating.score, "critical": rating.critical, "reason": rating.reason}
    return json.dumps(fields, ensure_ascii=False)
