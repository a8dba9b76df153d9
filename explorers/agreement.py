"""The confusion table, and what moving the cut for "bad" does to kappa."""

from collections import defaultdict

from explorers.rendering import JUDGES, Content, render
from lessonlib import (
    Estimates,
    Replay,
    ScoreJudge,
    agreement,
    cohen_kappa,
    confusion,
    load_model_labels,
    load_run,
)
from lessonlib.stats.inputs import labels

CUTS = {1: "1", 2: "1 or 2", 3: "1 to 3", 4: "1 to 4"}


def agreement_views() -> Content:
    items = load_run("mixed")
    reference = load_model_labels("mixed")
    views = []
    details: dict[str, str] = {}
    for judge in JUDGES:
        judged = ScoreJudge(Replay(judge)).judge_all(items)
        scores = labels(reference), labels(judged)
        table = confusion(*scores, scale=range(1, 6))
        for cut in CUTS:
            rated, said = ([None if s is None else s <= cut for s in row] for row in scores)
            rates = Estimates([agreement(rated, said).named("agreement"), cohen_kappa(rated, said)])
            views.append(render("agreement", judge=judge, table=table, cut=cut, rates=rates))
        by_cell = defaultdict(list)
        for row, column, *case in zip(*scores, items, reference, judged, strict=True):
            by_cell[f"{judge}-{row}-{column}"].append(case)
        details |= {cell: render("cases", cases=cases) for cell, cases in by_cell.items()}
    controls = [
        {"label": "Judge", "options": JUDGES},
        {"label": "Bad is a score of", "options": [*CUTS.values()], "start": 1, "slider": True},
    ]
    return {"controls": controls, "views": views, "details": details}
