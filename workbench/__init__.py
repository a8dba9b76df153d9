"""What the workbench's page calls. The report itself is lessonlib's."""

import json
import tempfile
from collections.abc import Callable
from pathlib import Path
from typing import Any

from lessonlib.audit.auditing import audit_grids, read_file
from lessonlib.audit.document import Audit
from lessonlib.audit.form import Form
from lessonlib.sheets.grids import Grid
from workbench.examples import EXAMPLES

__all__ = ["EXAMPLES", "loaded", "show"]

_GROUPS = ("The question", "The scale", "The threshold", "Columns")
# By name and content, so that a change of choice reads nothing again.
_read: dict[tuple[str, int], list[Grid]] = {}


def show(
    files: list[Path], choices: dict[str, str], progress: Callable[[str], None], site: str
) -> dict[str, Any]:
    form = Form(choices)
    shown: dict[str, Any] = {"view": "", "problem": "", "downloads": []}
    try:
        report = audit_grids(_grids(files, progress), form, progress)
    except ValueError as error:
        shown["problem"] = str(error)
    else:
        shown["lead"] = report.view(site, span=slice(1))
        shown["view"] = report.view(site, span=slice(1, None))
        shown["downloads"] = [
            {"label": "Download the report", "file": "report.html", "text": report.to_html(site)},
            {
                "label": "Download the figures",
                "file": "report.json",
                "text": json.dumps(report.to_json(), indent=1) + "\n",
            },
        ]
    controls = sorted(form.controls, key=lambda control: _GROUPS.index(control["group"]))
    return shown | {"controls": controls}


def loaded() -> Audit:
    """Return the report on the workbench's files and choices, or else on the first example."""
    if files := sorted(Path("uploads").glob("*")):
        saved = Path("choices.json")
        choices = json.loads(saved.read_bytes()) if saved.exists() else {}
        return audit_grids(_grids(files, lambda step: None), Form(choices))
    label, example = next(iter(EXAMPLES.items()))
    print(f"No files are loaded, so this is the example “{label}”, which is model-labelled.")
    with tempfile.TemporaryDirectory() as folder:
        grids = []
        for name, text in example().items():
            Path(folder, name).write_bytes(text.encode())
            grids += read_file(Path(folder, name))
    return audit_grids(grids, Form({}))


def _grids(files: list[Path], progress: Callable[[str], None]) -> list[Grid]:
    # In order of name, so that the guesses never depend on the order of a drop.
    keys = {(file.name, hash(file.read_bytes())): file for file in sorted(files)}
    for stale in _read.keys() - keys.keys():
        del _read[stale]
    for key, file in keys.items():
        if key not in _read:
            progress(f"Reading {file.name}")
            _read[key] = read_file(file, progress)
    return [grid for key in keys for grid in _read[key]]
