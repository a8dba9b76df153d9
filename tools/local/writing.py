"""Greedy writing for a batch of prompts, with the probabilities of each token written."""

from collections.abc import Iterator
from typing import Any, NamedTuple

import torch
from torch import Tensor
from transformers import AttentionInterface, AutoModelForCausalLM

from tools.local.attention import Memory, Place, attend
from tools.local.integers import use_integers

ALTERNATIVES = 5


class Step(NamedTuple):
    """The likeliest tokens at one position. The first was written."""

    tokens: list[int]
    logprobs: list[float]


class Writer:
    def __init__(self, name: str, revision: str) -> None:
        AttentionInterface.register("shared_start", attend)
        self._model: Any = AutoModelForCausalLM.from_pretrained(
            name, revision=revision, dtype="bfloat16", attn_implementation="shared_start"
        )
        use_integers(self._model)

    @torch.inference_mode()
    def write(
        self, prompts: list[list[int]], limit: int, end: int
    ) -> Iterator[tuple[int, list[Step]]]:
        """Yield each prompt's index and steps as it finishes. Sorted prompts share more work."""
        start = _alike(*prompts)
        shared = Memory(self._model.config, 1, start)
        self._read(shared, 0, prompts[0][:start], known=0)
        prompts = [prompt[start:] for prompt in prompts]
        memory = Memory(self._model.config, len(prompts), max(map(len, prompts)) + limit, shared)
        states = []
        for row, prompt in enumerate(prompts):
            known = _alike(prompts[row - 1], prompt) if row else 0
            memory.copy_row(row - 1, row, known)
            states.append(self._read(memory, row, prompt, known))

        state = torch.cat(states)
        writing = list(range(len(prompts)))
        steps: list[list[Step]] = [[] for _ in prompts]
        while True:
            logprobs, tokens = self._model.lm_head(state).log_softmax(-1).topk(ALTERNATIVES)
            for index, step in zip(
                writing, map(Step, tokens.tolist(), logprobs.tolist()), strict=True
            ):
                steps[index].append(step)
            for row, index in reversed(list(enumerate(writing))):
                if steps[index][-1].tokens[0] == end or len(steps[index]) == limit:
                    yield index, steps[index]
                    # The last row moves into the gap, so that the rows at work stay one block.
                    memory.copy_row(len(writing) - 1, row, memory.stored.shape[-2])
                    writing[row] = writing[-1]
                    writing.pop()
            if not writing:
                return
            positions = torch.tensor([[len(prompts[i]) + len(steps[i]) - 1] for i in writing])
            last_tokens = [steps[index][-1].tokens[:1] for index in writing]
            state = self._pass(last_tokens, Place(memory, slice(len(writing)), positions))

    def _read(self, memory: Memory, row: int, prompt: list[int], known: int) -> Tensor:
        positions = torch.arange(known, len(prompt))[None]
        return self._pass([prompt[known:]], Place(memory, slice(row, row + 1), positions))

    def _pass(self, tokens: list[list[int]], place: Place) -> Tensor:
        """Return each row's state after its last token."""
        states: Tensor = self._model.model(
            torch.tensor(tokens),
            position_ids=place.positions + place.memory.start,
            use_cache=False,
            place=place,
        ).last_hidden_state
        return states[:, -1]


def _alike(*prompts: list[int]) -> int:
    """Count the tokens that all start with. One is left over, since reading needs a token."""
    most = min(map(len, prompts)) - 1
    return next((at for at in range(most) if len({prompt[at] for prompt in prompts}) > 1), most)
