"""Answer a batch file with a local model: greedy, thinking off. Needs torch and transformers."""

import argparse
import json
from pathlib import Path

from transformers import AutoModelForCausalLM, AutoTokenizer

MAX_NEW_TOKENS = 200


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("requests", type=Path)
    parser.add_argument("answers", type=Path)
    args = parser.parse_args()

    requests = [json.loads(line) for line in args.requests.read_bytes().splitlines()]
    (name,) = {request["body"]["model"] for request in requests}
    tokenizer = AutoTokenizer.from_pretrained(name)
    model = AutoModelForCausalLM.from_pretrained(name, dtype="bfloat16")
    with args.answers.open("x", encoding="utf-8") as answers:
        for request in requests:
            prompt = tokenizer.apply_chat_template(
                request["body"]["messages"],
                add_generation_prompt=True,
                enable_thinking=False,
                return_dict=True,
                return_tensors="pt",
            )
            tokens = model.generate(**prompt, max_new_tokens=MAX_NEW_TOKENS, do_sample=False)
            written = tokens[0, prompt["input_ids"].shape[1] :]
            choice = {
                "message": {"content": tokenizer.decode(written, skip_special_tokens=True)},
                "finish_reason": "stop" if written[-1] == tokenizer.eos_token_id else "length",
            }
            answer = {
                "custom_id": request["custom_id"],
                "response": {"body": {"choices": [choice]}},
            }
            print(json.dumps(answer), file=answers, flush=True)


if __name__ == "__main__":
    main()
