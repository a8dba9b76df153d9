"""Requests out and answers in, as files in the OpenAI Batch JSONL format."""

import hashlib
import json
from collections.abc import Iterable
from pathlib import Path

from lessonlib.models import Request, Response


def export_requests(requests: Iterable[Request], path: Path, model: str) -> None:
    """Write the requests in the order of their opaque ids, which tells a judge nothing."""
    lines = (
        {
            "custom_id": custom_id,
            "method": "POST",
            "url": "/v1/chat/completions",
            "body": {
                "model": model,
                "messages": [
                    {"role": role, "content": text} for role, text in request._asdict().items()
                ],
            },
        }
        for custom_id, request in sorted(_by_id(requests).items())
    )
    path.write_text("".join(json.dumps(line) + "\n" for line in lines), encoding="utf-8")


def import_answers(requests: Iterable[Request], path: Path) -> dict[Request, Response]:
    """Pair each request with its one answer, untouched. Anything else is a ValueError."""
    wanted = _by_id(requests)
    answers: dict[str, Response] = {}
    for number, line in enumerate(path.read_bytes().splitlines(), start=1):
        if not line.strip():
            continue
        try:
            custom_id, response = _read_answer(line)
            if custom_id not in wanted:
                raise ValueError(f"no request has the id {custom_id!r}")
            if custom_id in answers:
                raise ValueError(f"{custom_id!r} is answered twice")
        except ValueError as error:
            raise ValueError(f"{path}, line {number}: {error}") from error
        answers[custom_id] = response
    if unanswered := sorted(wanted.keys() - answers.keys()):
        raise ValueError(f"{path} has no answer for {', '.join(unanswered)}")
    return {request: answers[custom_id] for custom_id, request in wanted.items()}


def _read_answer(line: bytes) -> tuple[str, Response]:
    match json.loads(line):
        case {
            "custom_id": str(custom_id),
            "response": {
                "body": {
                    "choices": [
                        {"message": {"content": str() | None as text}, "finish_reason": str(reason)}
                    ]
                }
            },
        }:
            return custom_id, Response(text or "", reason)
    raise ValueError("expected a custom_id and a chat completion with one choice")


def _by_id(requests: Iterable[Request]) -> dict[str, Request]:
    return {hashlib.sha256(json.dumps(r).encode()).hexdigest()[:12]: r for r in requests}
