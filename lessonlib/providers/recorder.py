"""Record a live model, so that no answer is paid for twice."""

import datetime
import os
import threading
from pathlib import Path
from typing import Self

from lessonlib.providers.models import Model, Request, Response
from lessonlib.providers.recording import (
    Recording,
    append_to_journal,
    journals,
    read_recording,
    write_recording,
)


class Recorder:
    """Wrap a model, and keep each response in a recording that `Replay(path)` can play.

    Requests that the recording already holds are not asked again, so a run that was stopped, or
    killed at any moment, resumes. Use it in a `with` block, which tidies the file at the end.
    `provenance` describes a model that doesn't describe itself.
    """

    def __init__(
        self, model: Model, path: str | Path, provenance: dict[str, str] | None = None
    ) -> None:
        self._model = model
        self._path = Path(path)
        self._journal = self._path.with_name(f"{self._path.name}.{os.urandom(4).hex()}.journal")
        self._lock = threading.Lock()
        self.concurrency = getattr(model, "concurrency", 1)
        described = getattr(model, "provenance", {"model": type(model).__name__})
        self._responses = open_recording(self._path, provenance or described).responses

    @property
    def usage(self) -> str:
        return getattr(self._model, "usage", "")

    def ask(self, system: str, user: str) -> Response:
        """Return the recorded response, or else ask the model and record what it says."""
        request = Request(system, user)
        if request not in self._responses:
            response = self._model.ask(system, user)
            with self._lock:
                append_to_journal(self._journal, request, response)
                self._responses[request] = response
        return self._responses[request]

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        with self._lock:
            add_to_recording(self._path, self._responses)


def open_recording(path: Path, provenance: dict[str, str]) -> Recording:
    """Read a recording, or start it. One from another model or other settings is refused."""
    if not path.exists():
        today = datetime.datetime.now(datetime.UTC).date().isoformat()
        write_recording(path, Recording({**provenance, "date": today}, {}))
    recording = read_recording(path)
    for fact, value in provenance.items():
        if recording.provenance.get(fact) != value:
            raise ValueError(
                f"{path} was recorded with the {fact} {recording.provenance.get(fact)!r}, "
                f"not {value!r}. Record to another file."
            )
    return recording


def add_to_recording(path: Path, responses: dict[Request, Response]) -> None:
    """Add responses and fold the journals in. A response that is already there stays."""
    folded = journals(path)
    recording = read_recording(path)
    for request, response in responses.items():
        recording.responses.setdefault(request, response)
    write_recording(path, recording)
    for journal in folded:
        journal.unlink(missing_ok=True)
