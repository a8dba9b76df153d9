"""The learner's own ratings of the sample."""

from pathlib import Path

from lessonlib.ferries.runs import load_run
from lessonlib.sheets.ratings import read_sheet

_OWN_SHEET = Path("my_ratings.csv")


def load_my_ratings(path: str | Path | None = None, *, stand_in: bool = True) -> list[int | None]:
    """Return your score for each reply in `load_run("sample")`, or None where you gave none.

    With no `path` it reads my_ratings.csv, which the course's rating sheet writes. If you have
    rated nothing there, a message says so and a model-labelled pass stands in, unless you refuse
    the `stand_in`.
    """
    ids = [item.id for item in load_run("sample")]
    scores: dict[str, int] = {}
    if path or _OWN_SHEET.exists():
        sheet = read_sheet(path or _OWN_SHEET)
        for item, score in sheet.scores.items():
            if item not in ids:
                raise ValueError(f"{sheet.where(item)}: {item!r} is not in the sample.")
            if score not in (1, 2, 3, 4, 5, None):
                raise ValueError(f"{sheet.where(item)}: {score!r} is not a score from 1 to 5.")
            if score is not None:
                scores[item] = int(score)
    if stand_in and not scores and not path:
        from lessonlib.ferries.labels import load_model_labels

        print("You have not rated the sample in lesson 5, so model-labelled ratings stand in.")
        return [row["score"] for row in load_model_labels("sample", stage="second").rows()]
    if 0 < len(scores) < len(ids):
        print(f"You have rated {len(scores)} of the {len(ids)} replies. The rest count as missing.")
    return [scores.get(item) for item in ids]
