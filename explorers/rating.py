"""The sample as the learner rates it: no system's name, no score, and the rubric on the buttons."""

import random
import re

from explorers.rendering import Content, render
from lessonlib import load_rubric, load_run

_RUBRIC_ROW = re.compile(r"^\| (\d) \| (.+) \| (.+) \|$", re.MULTILINE)


def rating_form() -> Content:
    sample = load_run("sample")
    random.Random(0).shuffle(sample)  # In the run's own order, the systems take turns.
    return {
        "choices": {
            score: render("anchor", meaning=meaning, anchor=anchor)
            for score, meaning, anchor in sorted(_RUBRIC_ROW.findall(load_rubric()))
        },
        "items": {item.id: render("item", item=item) for item in sample},
    }
