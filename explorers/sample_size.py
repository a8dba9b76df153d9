"""How the number of labels and the share of bad replies set the width of an interval."""

from itertools import product

from explorers.rendering import Content, render
from lessonlib import Estimates, wilson

# Chosen so that the judge is right on a whole number of replies of each kind.
LABELS = [50, 100, 200, 300, 500, 1000, 2000]
SHARES_BAD = [0.1, 0.2, 0.3, 0.4, 0.5]
RIGHT = 0.8


def sample_size_views() -> Content:
    views = []
    for labels, share in product(LABELS, SHARES_BAD):
        bad = round(labels * share)
        groups = {"TPR": labels - bad, "TNR": bad}
        rates = Estimates(wilson(round(RIGHT * n), n, name) for name, n in groups.items())
        views.append(render("sample-size", labels=labels, bad=bad, rates=rates))
    shares = [f"{share:.0%}" for share in SHARES_BAD]
    controls = [
        {"label": "Labels", "options": [f"{n:,}" for n in LABELS], "start": 1, "slider": True},
        {"label": "Share that are bad", "options": shares, "start": 2, "slider": True},
    ]
    return {"controls": controls, "views": views}
