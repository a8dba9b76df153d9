"""Record a model's pass/fail judgments of the bundled examples, through batch files."""

import argparse
import datetime
from pathlib import Path

from lessonlib import load_examples
from lessonlib.batch import export_requests, import_answers
from lessonlib.judging import pass_fail_request
from lessonlib.recording import Recording, write_recording


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    commands = parser.add_subparsers(dest="command", required=True)
    export = commands.add_parser("export", help="write the requests")
    export.add_argument("requests", type=Path)
    export.add_argument("--model", required=True)
    store = commands.add_parser("import", help="store the answers as a new recording")
    store.add_argument("answers", type=Path)
    store.add_argument("recording", type=Path)
    for fact in ("model", "method", "settings"):
        store.add_argument(f"--{fact}", required=True)
    args = parser.parse_args()

    requests = [pass_fail_request(e.question, e.expected, e.answer) for e in load_examples()]
    try:
        if args.command == "export":
            export_requests(requests, args.requests, args.model)
            return
        provenance = {
            "model": args.model,
            "method": args.method,
            "settings": args.settings,
            "date": datetime.datetime.now(datetime.UTC).date().isoformat(),
        }
        responses = import_answers(requests, args.answers)
        write_recording(args.recording, Recording(provenance, responses))
    except (OSError, ValueError) as error:
        parser.exit(1, f"{error}\n")


if __name__ == "__main__":
    main()
