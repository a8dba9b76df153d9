"""LLMBar: pairs of outputs, which of each is better, and five judges' choices in both orders.

Zeng, Yu, Gao, Meng, Goyal and Chen, "Evaluating Large Language Models at Evaluating Instruction
Following", ICLR 2024. The authors curated the labels. https://github.com/princeton-nlp/LLMBar
MIT licence, copyright (c) 2023 Princeton Natural Language Processing.
"""

import json
from dataclasses import dataclass
from typing import Any

from lessonlib.cases.files import read_text
from lessonlib.names import one_of

SUBSETS = ("Natural", "Neighbor", "GPTInst", "GPTOut", "Manual")

# The authors' folder names. "ChatGPT" is gpt-3.5-turbo-0613.
PROMPTS = {
    "GPT-4": ("Vanilla", "Reference", "CoT", "Vanilla_NoRules", "Metrics_Reference", "Rating"),
    "PaLM2": ("Vanilla",),
    "LLaMA2": ("Vanilla",),
    "ChatGPT-0301": ("Vanilla", "Reference", "CoT"),
    "ChatGPT": ("Vanilla", "Reference", "CoT"),
}
JUDGES = tuple(PROMPTS)


@dataclass(frozen=True)
class JudgedPair:
    """One pair, and one judge's choices.

    `label`, `original` and `swapped` each name an output, 1 or 2, wherever it was shown. A choice
    is None if there was no verdict. The texts are raw: swapped, "Output (a)" means output 2.
    """

    subset: str
    number: int
    instruction: str
    output_1: str
    output_2: str
    label: int
    original: int | None
    swapped: int | None
    original_text: str
    swapped_text: str


def load_judged(judge: str, prompt: str = "Vanilla", subset: str | None = None) -> list[JudgedPair]:
    """Return the pairs of one subset, or of all five, in the same order for every judge.

    The "Rating" prompt scores each output alone. It has no texts and no real orders: the authors
    store a tie as choices (2, 1) and an unreadable score as (1, 2).
    """
    return [
        _judged_pair(name, number, item)
        for name in (SUBSETS if subset is None else [subset])
        for number, item in enumerate(_read(judge, prompt, name, "result.json"))
    ]


def load_published(judge: str, prompt: str, subset: str) -> dict[str, str | float]:
    """Return the authors' statistics.json as it stands.

    Its `kappa_False`, `kappa_True` and `kappa_average` are wrong: they compare choices coded
    1 and 0 with labels coded 1 and 2.
    """
    return dict(_read(judge, prompt, subset, "statistics.json"))


def _read(judge: str, prompt: str, subset: str, file: str) -> Any:
    one_of(JUDGES, judge, "judge")
    one_of(PROMPTS[judge], prompt, f"prompt for {judge}")
    one_of(SUBSETS, subset, "subset")
    folder = subset if subset == "Natural" else f"Adversarial/{subset}"
    path = f"Dataset/LLMBar/{folder}/evaluators/{judge}/{prompt}/{file}"
    return json.loads(read_text("llmbar", path))


def _judged_pair(subset: str, number: int, item: dict[str, Any]) -> JudgedPair:
    # Earlier results hold the reference answer or the metrics that the judge wrote first.
    orders = [item["results"][-1][f"swap = {swap}"] for swap in (False, True)]
    original, swapped = (order["winner"] and int(order["winner"]) for order in orders)
    original_text, swapped_text = (order.get("completion", [""])[0] for order in orders)
    return JudgedPair(
        subset=subset,
        number=number,
        instruction=item["input"],
        output_1=item["output_1"],
        output_2=item["output_2"],
        label=item["label"],
        original=original,
        swapped=swapped,
        original_text=original_text,
        swapped_text=swapped_text,
    )
