"""The learner's own ratings of the sample."""

from pathlib import Path

from lessonlib.ferries.runs import load_run
from lessonlib.sheets.ratings import read_sheet


def load_my_ratings(path: str | Path = "my_ratings.csv") -> list[int | None]:
    """Return your score for each reply in `load_run("sample")`, or None where you gave none.

    In the course, the rating sheet writes this file. If you have rated nothing, a message says so
    and a model-labelled pass stands in.
    """
    ids = [item.id for item in load_run("sample")]
    scores: dict[str, int] = {}
    if Path(path).exists() or path != "my_ratings.csv":
        sheet = read_sheet(path)
        for item, score in sheet.scores.items():
            if item not in ids:
                raise ValueError(f"{sheet.where(item)}: {item!r} is not in the sample.")
            if score not in (1, 2, 3, 4, 5, None):
                raise ValueError(f"{sheet.where(item)}: {score!r} is not a score from 1 to 5.")
            if score is not None:
                scores[item] = int(score)
    if not scores:
        from lessonlib.ferries.labels import load_model_labels

        print("You have not rated the sample in lesson 5, so model-labelled ratings stand in.")
        return [row["score"] for row in load_model_labels("sample", stage="second").rows()]
    if len(scores) < len(ids):
        print(f"You have rated {len(scores)} of the {len(ids)} replies. The rest count as missing.")
    return [scores.get(item) for item in ids]
