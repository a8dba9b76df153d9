"""A floor on the confidence of a pass, with the errors of both splits side by side."""

from explorers.rendering import JUDGES, Content, render
from lessonlib import Replay, Score, ScoreJudge, confusion, error_rates, load_model_labels, load_run
from lessonlib.ferries.tickets import SPLITS
from lessonlib.stats.inputs import passes

FLOORS = [step / 20 for step in range(21)]


def threshold_views() -> Content:
    views = []
    for judge in JUDGES:
        judged = {
            split: ScoreJudge(Replay(judge)).judge_all(load_run("baseline", split))
            for split in SPLITS
        }
        truths = {split: passes(load_model_labels("baseline", split)) for split in SPLITS}
        for floor in FLOORS:
            sides = {}
            for split, truth in truths.items():
                verdicts = [
                    v.passed and (v.confidence or 0) >= floor if isinstance(v, Score) else None
                    for v in judged[split]
                ]
                table = confusion(truth, verdicts, scale=[False, True])
                sides[split] = table, error_rates(truth, verdicts)
            views.append(render("threshold", sides=sides))
    controls = [
        {"label": "Judge", "options": JUDGES, "start": 1},
        {"label": "Pass floor", "options": [f"{floor:.2f}" for floor in FLOORS], "slider": True},
    ]
    return {"controls": controls, "views": views}
