"""The recording file: requests, the responses as they came, and where they came from."""

import json
from pathlib import Path
from typing import NamedTuple

from lessonlib.models import Request, Response

FORMAT = 1


class Recording(NamedTuple):
    """One model's responses. `provenance` names the model, the method and the date."""

    provenance: dict[str, str]
    responses: dict[Request, Response]


def read_recording(path: Path) -> Recording:
    """Read a recording, or raise a ValueError that names the file and the cause."""
    try:
        stored = json.loads(path.read_bytes())
        if stored["format"] != FORMAT:
            raise ValueError(f"it has format {stored['format']!r}, and this version reads {FORMAT}")
        return Recording(
            stored["provenance"],
            {
                Request(group["system"], call["user"]): Response(
                    call["text"], call["finish_reason"]
                )
                for group in stored["prompts"]
                for call in group["calls"]
            },
        )
    except KeyError as error:
        raise ValueError(f"Cannot read the recording {path}: {error} is missing.") from error
    except (ValueError, TypeError) as error:
        raise ValueError(f"Cannot read the recording {path}: {error}.") from error


def write_recording(path: Path, recording: Recording) -> None:
    """Write a new recording, with each system prompt stored once. Never replaces a file."""
    calls: dict[str, list[dict[str, str]]] = {}
    for request, response in recording.responses.items():
        calls.setdefault(request.system, []).append({"user": request.user, **response._asdict()})
    stored = {
        "format": FORMAT,
        "provenance": recording.provenance,
        "prompts": [{"system": system, "calls": group} for system, group in calls.items()],
    }
    content = (json.dumps(stored, indent=1, ensure_ascii=False) + "\n").encode()
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("xb") as file:
        file.write(content)
