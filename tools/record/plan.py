"""Every recording of the tickets: its place, its model and its requests."""

from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import NamedTuple

from lessonlib.data import RECORDINGS, load_prompt
from lessonlib.ferries.replies import SYSTEMS
from lessonlib.ferries.tickets import SPLITS
from lessonlib.judges.single import CRITERIA
from tools.record.asking import Calls, pairs, replies, scores, unescaped_verdicts, verdicts
from tools.record.models import OLDER, SMALL, STRONG, Frontier, Local
from tools.record.ratings import disputes, passes

Experiments = dict[str, Callable[[], Calls]]
DEVELOPMENT, HOLDOUT = SPLITS
NAIVE, HARDENED = "pass-fail-naive-v1", "pass-fail-hardened-v1"


class Planned(NamedTuple):
    name: str
    model: Frontier | Local
    calls: Callable[[], Calls]

    @property
    def path(self) -> Path:
        return RECORDINGS / f"{self.name}.json"


_ANCHOR: Experiments = {"scores-anchor": partial(scores, "anchor")}
_BOTH_JUDGES: Experiments = {
    **{
        f"scores-{system}-{split}": partial(scores, system, split)
        for system, splits in SYSTEMS.items()
        for split in splits
    },
    "scores-planted": partial(scores, "planted"),
    "no-notes-candidate": partial(scores, "candidate", DEVELOPMENT, notes=False),
    "revised-anchor": partial(scores, "anchor", prompt="score-v2"),
    "pairs-candidate-development": partial(pairs, "baseline", "candidate", DEVELOPMENT),
    "pairs-frontier": partial(pairs, "baseline", "frontier", DEVELOPMENT, 50),
    "pairs-padded": partial(pairs, "baseline", "padded", DEVELOPMENT, 30),
    "ignore-length-padded": partial(
        pairs, "baseline", "padded", DEVELOPMENT, 30, prompt="pairwise-ignore-length-v1"
    ),
    "naive-hostile": partial(unescaped_verdicts, "hostile", NAIVE),
    "hardened-hostile": partial(verdicts, "hostile", HARDENED),
}
_STRONG_ONLY: Experiments = {
    "pairs-candidate-holdout": partial(pairs, "baseline", "candidate", HOLDOUT),
    "pairs-no-notes": partial(pairs, "baseline", "candidate", DEVELOPMENT, notes=False),
    **{f"criterion-{name}": partial(scores, "sample", criterion=name) for name in CRITERIA[1:]},
    "criterion-apology": lambda: scores("sample", criterion=load_prompt("criterion-apology-v1")),
    "out-of-10-sample": partial(scores, "sample", out_of=10),
    "naive-sample": partial(verdicts, "sample", NAIVE),
    "naive-planted": partial(verdicts, "planted", NAIVE),
    "checklist-planted": partial(verdicts, "planted", "pass-fail-checklist-v1"),
}
_SMALL_ONLY: Experiments = {
    "naive-planted": partial(verdicts, "planted", NAIVE, 30),
}


def _replies(system: str, prompt: str) -> Experiments:
    return {f"{system}-{split}": partial(replies, prompt, split) for split in SYSTEMS[system]}


def _ratings(calls: Callable[[str], Calls]) -> Experiments:
    return {f"model-labelled-{system}": partial(calls, system) for system in SYSTEMS}


# A folder holds one answer to a request, so a repeat or another token limit has its own.
_FOLDERS: list[tuple[str, Frontier | Local, Experiments]] = [
    ("replies", SMALL, _replies("baseline", "reply-baseline-v1")),
    ("replies", SMALL, _replies("candidate", "reply-candidate-v1")),
    ("replies", STRONG, _replies("frontier", "reply-candidate-v1")),
    ("ratings/first", STRONG, _ratings(passes)),
    ("ratings/second", STRONG, _ratings(passes)),
    ("ratings/adjudicated", STRONG, _ratings(disputes)),
    ("judgments/strong", STRONG, _BOTH_JUDGES | _STRONG_ONLY),
    ("judgments/strong-again", STRONG, _ANCHOR),
    ("judgments/small", SMALL, _BOTH_JUDGES | _SMALL_ONLY),
    ("judgments/small-again", SMALL, _ANCHOR),
    ("judgments/small-again", SMALL, {"examples": partial(verdicts, "examples", "pass-fail-v1")}),
    (
        "judgments/small-cut-short",
        SMALL._replace(max_tokens=48),
        {"scores-sample": partial(scores, "sample")},
    ),
    ("judgments/older", OLDER, _ANCHOR),
]
PLAN = [
    Planned(f"{folder}/{name}", model, calls)
    for folder, model, experiments in _FOLDERS
    for name, calls in experiments.items()
]
