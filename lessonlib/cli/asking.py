"""Give a command the model that its options name: replayed, live and recorded, or a batch."""

import re
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import Protocol

from lessonlib.providers.anthropic_messages import AnthropicModel
from lessonlib.providers.batch import export_requests, import_answers
from lessonlib.providers.models import Model, Request
from lessonlib.providers.openai_chat import OpenAIModel
from lessonlib.providers.recorder import Recorder
from lessonlib.providers.recording import read_recording
from lessonlib.providers.replay import Replay
from lessonlib.report import Report, Row, Section
from lessonlib.sheets.writing import write_sheet

_LIVE: dict[str, Callable[..., Model]] = {"openai": OpenAIModel, "anthropic": AnthropicModel}


class HasModel(Protocol):
    model: Model


class Listing(Report):
    """Named tables."""

    def __init__(self, **tables: list[Row]) -> None:
        self._tables = tables

    def rows(self) -> list[Row]:
        return [row for table in self._tables.values() for row in table]

    def sections(self) -> list[Section]:
        return list(self._tables.values())

    def to_json(self) -> Row:
        return self._tables


def with_model(
    args: Namespace, judge: HasModel, requests: list[Request], work: Callable[[], Report]
) -> Report:
    # Found out now, and not after the calls are paid for.
    if args.out and (args.out.exists() or not args.out.parent.is_dir()):
        raise ValueError(f"{args.out} must be a new file, in a folder that exists.")
    provider, _, name = args.model.partition(":")
    if provider not in _LIVE or not name:
        if args.record or args.base_url or args.export_batch or args.import_batch:
            raise ValueError("Those options need --model openai:NAME or --model anthropic:NAME.")
        judge.model = Replay(args.model)
        return _written(work(), args.out)

    if provider != "openai" and (args.export_batch or args.import_batch):
        raise ValueError("Batch files are in OpenAI's format, so they need --model openai:NAME.")
    recording = args.record or Path(re.sub(r"[^\w.-]+", "-", name) + ".json")
    if args.export_batch:
        recorded = read_recording(recording).responses if recording.exists() else {}
        waiting = [request for request in requests if request not in recorded]
        count = export_requests(
            waiting, args.export_batch, name, max_completion_tokens=args.max_tokens
        )
        return Listing(exported=[{"file": str(args.export_batch), "requests": count}])
    if args.import_batch:
        provenance = {"model": name, "method": "batch files"}
        if waiting := import_answers(requests, args.import_batch, recording, provenance):
            raise ValueError(
                f"The answers are in {recording}, but {len(waiting)} requests still have none. "
                "Export another batch, or run without a batch option to ask live."
            )
        judge.model = Replay(recording)
        return _written(work(), args.out)

    options = {
        key: getattr(args, key) for key in ("base_url", "max_tokens", "concurrency", "prices")
    }
    live = _LIVE[provider](name, **options)
    with Recorder(live, recording, redo_cut_off=args.redo_cut_off) as judge.model:
        return _written(work(), args.out)


def _written(result: Report, path: Path | None) -> Report:
    if path:
        write_sheet(path, result.rows())
    return result
