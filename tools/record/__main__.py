"""Export the requests that some recordings still lack, or import the answers to them.

For a local model, FOLDER gets local.jsonl, and `tools.local` writes local.answers beside it. For
the frontier model it gets 01.txt and so on, and a fresh reader of each writes 01.answers.
"""

import argparse
import sys
from fnmatch import fnmatch
from pathlib import Path

from lessonlib import Request, export_requests
from lessonlib.providers.batch import read_answers, store_answers
from lessonlib.providers.recording import read_recording
from tools.record.asking import Calls
from tools.record.batches import as_text, share_out
from tools.record.models import Local
from tools.record.plan import PLAN, Planned


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.record", description=__doc__)
    parser.add_argument("action", choices=("export", "import"))
    parser.add_argument("folder", type=Path, help="for the batch files")
    parser.add_argument("names", nargs="+", help="such as 'judgments/small/scores-*'")
    args = parser.parse_args(arguments)
    for name in args.names:
        if not any(fnmatch(planned.name, name) for planned in PLAN):
            parser.error(f"No recording is called {name}. tools/record/plan.py lists them.")
    chosen = [p for p in PLAN if any(fnmatch(p.name, name) for name in args.names)]
    if len({(planned.path.parent, planned.model) for planned in chosen}) > 1:
        parser.error("Choose recordings of one model, in one folder.")
    try:
        (_export if args.action == "export" else _import)(chosen, args.folder)
    except (ValueError, OSError) as error:
        sys.exit(f"error: {error}")
    print(f"{len(_waiting(chosen))} requests have no recorded answer.")


def _export(chosen: list[Planned], folder: Path) -> None:
    folder.mkdir(parents=True)
    model, calls = chosen[0].model, _waiting(chosen)
    if isinstance(model, Local):
        requests = [request for _, request in calls]
        path = folder / "local.jsonl"
        export_requests(requests, path, model.name, max_completion_tokens=model.max_tokens)
        return
    for number, batch in enumerate(share_out(calls, seed=chosen[0].name), start=1):
        (folder / f"{number:02}.txt").write_text(as_text(batch), encoding="utf-8")


def _import(chosen: list[Planned], folder: Path) -> None:
    model = chosen[0].model
    wanted = {planned.path: [request for _, request in planned.calls()] for planned in chosen}
    for path in sorted(folder.glob("*.answers")):
        answers = read_answers([request for group in wanted.values() for request in group], path)
        if isinstance(model, Local):
            provenance = model.provenance
        else:
            batch = path.with_suffix(".txt").read_text(encoding="utf-8")
            provenance = model.provenance_for(batch.count("\n===== user, id "))
        for recording, requests in wanted.items():
            if found := {request: answers[request] for request in requests if request in answers}:
                store_answers(found, recording, provenance)


def _waiting(chosen: list[Planned]) -> Calls:
    recorded: set[Request] = set()
    for path in chosen[0].path.parent.glob("*.json"):
        provenance, responses = read_recording(path)
        if provenance["model"] == chosen[0].model.name:  # Two systems may share a prompt.
            recorded.update(responses)
    return [call for planned in chosen for call in planned.calls() if call[1] not in recorded]


if __name__ == "__main__":
    main()
