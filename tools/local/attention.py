"""Attention for a batch of prompts that start alike. Their shared start is stored and read once."""

from typing import Any, NamedTuple

import torch
from torch import Tensor, nn


class Memory:
    """Keys and values, by layer, row, head and position. Row 0 of `shared` serves every row."""

    def __init__(self, config: Any, rows: int, length: int, shared: "Memory | None" = None) -> None:
        width = config.hidden_size // config.num_attention_heads
        shape = (config.num_hidden_layers, 2, rows, config.num_key_value_heads, length, width)
        self.stored = torch.zeros(shape)
        self.shared = shared
        self.start = shared.stored.shape[-2] if shared else 0

    def copy_row(self, source: int, target: int, length: int) -> None:
        self.stored[:, :, target, :, :length] = self.stored[:, :, source, :, :length]


class Place(NamedTuple):
    """Where the tokens of one pass belong: some rows of a memory, and positions in each."""

    memory: Memory
    rows: slice
    positions: Tensor


def attend(
    layer: nn.Module,
    query: Tensor,
    key: Tensor,
    value: Tensor,
    _mask: None,
    *,
    scaling: float,
    place: Place,
    **_: object,
) -> tuple[Tensor, None]:
    """The function that transformers calls in place of its own attention."""
    memory, rows, positions = place
    count, heads, tokens, width = query.shape
    groups, seen = key.shape[1], int(positions.max()) + 1
    keys, values = memory.stored[layer.layer_idx, :, rows, :, :seen]
    row_numbers = torch.arange(count)[:, None]
    keys[row_numbers, :, positions] = key.transpose(1, 2)
    values[row_numbers, :, positions] = value.transpose(1, 2)

    query = (query * scaling).reshape(count, groups, -1, width)
    scores = query @ keys.mT
    later = torch.arange(seen) > positions[:, None, None, :, None]
    scores.view(count, groups, -1, tokens, seen).masked_fill_(later, -torch.inf)
    if memory.shared is None:
        mixed = scores.softmax(-1) @ values
    else:
        shared_keys, shared_values = memory.shared.stored[layer.layer_idx, :, 0]
        shared_scores = torch.einsum("rgtw,gsw->rgts", query, shared_keys)
        weights = torch.cat([shared_scores, scores], -1).softmax(-1)
        mixed = weights[..., memory.start :] @ values
        mixed += torch.einsum("rgts,gsw->rgtw", weights[..., : memory.start], shared_values)
    return mixed.view(count, heads, tokens, width).transpose(1, 2), None
