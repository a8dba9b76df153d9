"""The sample as the learner rates it: no system's name, no score, and the rubric on the buttons."""

import re

from explorers.rendering import Content, render
from lessonlib import load_rubric, load_run

_RUBRIC_ROW = re.compile(r"^\| (\d) \| (.+) \| (.+) \|$", re.MULTILINE)


def rating_form() -> Content:
    return {
        "choices": {
            score: render("anchor", meaning=meaning, anchor=anchor)
            for score, meaning, anchor in sorted(_RUBRIC_ROW.findall(load_rubric()))
        },
        "items": {item.id: render("item", item=item) for item in load_run("sample")},
    }
