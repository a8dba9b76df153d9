"""What the page's own widgets ask of the course's library: a tool's view, or a file to save."""

import importlib
import time
from collections.abc import Callable
from pathlib import Path
from typing import Any

_PAUSE_SECONDS = 0.05


def call(request: dict[str, Any], folder: Path, progress: Callable[[str], None]) -> object:
    """Call the module that a request names. Its interface is in docs/teaching/widgets.md."""
    uploads = folder / "uploads"
    try:
        module = importlib.import_module(request["module"])
        if request["type"] == "example":
            return {"files": module.EXAMPLES[request["label"]]()}
        if request["type"] == "recording":
            return module.recording(request["settings"], request["answers"])
        files = [uploads / name for name in request["names"]]
        shown = module.show(files, request["choices"], _spaced(progress), request["site"])
    except (ValueError, OSError) as error:
        shown = {"problem": str(error)}
    except Exception as error:
        shown = {"problem": f"The tool has a fault. {type(error).__name__}: {error}"}
    match shown:
        case {"problem": str(problem)}:  # The learner knows a file by its name alone.
            return {**shown, "problem": problem.replace(f"{uploads}/", "")}
    return shown


def _spaced(progress: Callable[[str], None]) -> Callable[[str], None]:
    """Pass on a few lines a second. A flood of them would freeze the page."""
    due = 0.0

    def report(text: str) -> None:
        nonlocal due
        if time.monotonic() >= due:
            due = time.monotonic() + _PAUSE_SECONDS
            progress(text)

    return report
