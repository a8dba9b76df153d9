"""The reference ratings. They are model-labelled: no person gave them."""

import json
from dataclasses import dataclass
from pathlib import Path

from lessonlib.data import RECORDINGS
from lessonlib.ferries.replies import SYSTEMS
from lessonlib.ferries.runs import SELECTIONS
from lessonlib.ferries.tickets import SPLITS, chosen_splits, load_tickets
from lessonlib.judges.summary import Judgments
from lessonlib.judges.verdicts import Score
from lessonlib.names import one_of
from lessonlib.report import Row, Section

RATINGS = RECORDINGS / "ratings"
STAGES = ("final", "first", "second")
CAUTION = (
    "These ratings are model-labelled. The raters share a model family with the strong judge, "
    "which flatters it."
)


@dataclass(frozen=True, repr=False)
class ModelLabels(Judgments):
    def sections(self) -> list[Section]:
        return [*super().sections(), CAUTION]

    def rows(self) -> list[Row]:
        return [{**row, "source": "model-labelled"} for row in super().rows()]


def load_model_labels(run: str, split: str | None = None, stage: str = "final") -> Judgments:
    """Return the model-labelled reference rating of each reply in `load_run(run, split)`.

    A model rated each reply twice, with the full policy: the stages "first" and "second". Where
    the two differed, a third reading gave the "final" rating. All three share a model family with
    the strong judge, which flatters it.

    >>> len(load_model_labels("candidate", "development"))
    100
    """
    one_of([*SYSTEMS, *SELECTIONS], run, "rated run")
    one_of(STAGES, stage, "stage")
    splits = chosen_splits(split, SYSTEMS.get(run, SPLITS[:1]))
    ids = [ticket.id for name in splits for ticket in load_tickets(name)]
    systems = SELECTIONS.get(run, [run] * len(ids))
    ids = ids[: len(systems)]
    stored = {s: json.loads(rating_file(s, stage).read_bytes())["ratings"] for s in set(systems)}
    ratings = (stored[system][name] for system, name in zip(systems, ids, strict=True))
    return ModelLabels(ids, [Score(out_of=5, **rating) for rating in ratings])


def rating_file(system: str, stage: str) -> Path:
    return RATINGS / f"model-labelled-{system}-{stage}.json"
