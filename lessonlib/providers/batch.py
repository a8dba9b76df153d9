"""Requests out and answers in, as files in the OpenAI Batch JSONL format."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path

from lessonlib.providers.completions import from_completion, from_error, messages
from lessonlib.providers.models import Request, Response
from lessonlib.providers.recorder import add_to_recording, open_recording
from lessonlib.providers.recording import read_recording


def export_requests(
    requests: Iterable[Request], path: str | Path, model: str, **settings: object
) -> int:
    """Write a new batch file, and return how many requests it holds.

    The requests go in the order of their opaque ids, which tells a judge nothing.
    """
    by_id = by_custom_id(requests)
    with Path(path).open("x", encoding="utf-8") as file:
        for custom_id, request in sorted(by_id.items()):
            body = {"model": model, "messages": messages(request), **settings}
            line = {"custom_id": custom_id, "method": "POST", "url": "/v1/chat/completions"}
            print(json.dumps({**line, "body": body}), file=file)
    return len(by_id)


def import_answers(
    requests: Iterable[Request], path: str | Path, recording: str | Path, provenance: dict[str, str]
) -> list[Request]:
    """Add a batch's answers to a recording, untouched, and return the requests still unanswered.

    A request that failed at the provider stays unanswered. A line that cannot be read, or that
    answers none of the requests, is a ValueError, and nothing is added.
    """
    wanted = list(dict.fromkeys(requests))
    answers = read_answers(wanted, path)
    recorded = store_answers(answers, Path(recording), provenance)
    return [request for request in wanted if request not in recorded]


def store_answers(
    answers: dict[Request, Response], recording: Path, provenance: dict[str, str]
) -> set[Request]:
    """Add answers that contradict none in the recording, and return all that it has answered."""
    earlier = read_recording(recording).responses if recording.exists() else {}
    if any(earlier.get(request, response) != response for request, response in answers.items()):
        raise ValueError(f"{recording} holds other answers to these requests. Use a new file.")
    open_recording(recording, provenance)
    add_to_recording(recording, answers)
    return {*earlier, *answers}


def read_answers(requests: Iterable[Request], path: str | Path) -> dict[Request, Response]:
    wanted = by_custom_id(requests)
    answers: dict[Request, Response] = {}
    for number, line in enumerate(Path(path).read_bytes().splitlines(), start=1):
        if not line.strip():
            continue
        try:
            custom_id, response = _read_answer(line)
            if custom_id not in wanted:
                raise ValueError(f"no request has the id {custom_id!r}")
            if response and answers.setdefault(wanted[custom_id], response) is not response:
                raise ValueError(f"{custom_id!r} is answered twice")
        except ValueError as error:
            raise ValueError(f"{path}, line {number}: {error}") from error
    return answers


def _read_answer(line: bytes) -> tuple[str, Response | None]:
    match json.loads(line):
        case {"custom_id": str(custom_id), "error": dict(error)}:
            return custom_id, from_error(error)
        case {"custom_id": str(custom_id), "response": {"body": {"error": dict(error)}}}:
            return custom_id, from_error(error)
        case {"custom_id": str(custom_id), "response": {"body": dict(body)}}:
            return custom_id, from_completion(body)
    raise ValueError("expected a custom_id, with a response or an error")


def by_custom_id(requests: Iterable[Request]) -> dict[str, Request]:
    return {hashlib.sha256(json.dumps(r).encode()).hexdigest()[:12]: r for r in requests}
