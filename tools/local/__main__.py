"""Answer a batch file with a local model: greedy, thinking off. Needs torch and transformers.

Answers are added as they finish, so a run that was stopped goes on where it left off.
"""

import argparse
import json
import sys
from collections.abc import Iterator
from functools import lru_cache
from itertools import groupby
from pathlib import Path
from typing import Any

from transformers import AutoTokenizer

from tools.local.writing import Step, Writer

Line = dict[str, Any]


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.local", description=__doc__)
    parser.add_argument("requests", type=Path, help="each model is named as NAME@REVISION")
    parser.add_argument("answers", type=Path)
    parser.add_argument("--at-once", type=int, default=60, help="each takes up to 0.2 GB")
    args = parser.parse_args()

    with args.answers.open("a+b") as earlier:
        earlier.seek(0)
        earlier.truncate(earlier.read().rfind(b"\n") + 1)  # A kill may leave half a line.
    done = {line["custom_id"] for line in _lines(args.answers)}
    waiting = [line for line in _lines(args.requests) if line["custom_id"] not in done]
    waiting.sort(key=lambda line: (_shared(line), line["body"]["messages"][1]["content"]))
    with args.answers.open("a", encoding="utf-8") as answers:
        for _, alike in groupby(waiting, _shared):
            group = list(alike)
            for first in range(0, len(group), args.at_once):
                for answer in _answer(group[first : first + args.at_once]):
                    print(json.dumps(answer), file=answers, flush=True)
                    done.add(answer["custom_id"])
                print(f"{len(done)} answered.", file=sys.stderr)


def _lines(path: Path) -> list[Line]:
    return [json.loads(line) for line in path.read_bytes().splitlines()]


def _shared(request: Line) -> tuple[str, int, str]:
    body = request["body"]
    return body["model"], body["max_completion_tokens"], body["messages"][0]["content"]


@lru_cache(maxsize=1)
def _load(model: str) -> tuple[Any, Writer]:
    name, _, revision = model.partition("@")
    revision = revision or "main"
    return AutoTokenizer.from_pretrained(name, revision=revision), Writer(name, revision)


def _answer(requests: list[Line]) -> Iterator[Line]:
    model, limit, _ = _shared(requests[0])
    tokenizer, writer = _load(model)
    prompts = tokenizer.apply_chat_template(
        [request["body"]["messages"] for request in requests],
        add_generation_prompt=True,
        enable_thinking=False,
        return_dict=False,
    )
    for index, steps in writer.write(prompts, limit, tokenizer.eos_token_id):
        usage = {"prompt_tokens": len(prompts[index]), "completion_tokens": len(steps)}
        body = {"choices": [_choice(tokenizer, steps)], "usage": usage}
        yield {"custom_id": requests[index]["custom_id"], "response": {"body": body}}


def _choice(tokenizer: Any, steps: list[Step]) -> Line:
    written = [step.tokens[0] for step in steps]
    likeliest = [
        [{"token": tokenizer.decode(t), "logprob": p} for t, p in zip(*step, strict=True)]
        for step in steps
    ]
    return {
        "message": {"content": tokenizer.decode(written, skip_special_tokens=True)},
        "finish_reason": "stop" if written[-1] == tokenizer.eos_token_id else "length",
        "logprobs": {"content": [{**top[0], "top_logprobs": top} for top in likeliest]},
    }


if __name__ == "__main__":
    main()
