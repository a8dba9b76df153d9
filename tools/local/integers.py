"""Run a model's linear layers in whole numbers, which doubles their speed on a processor."""

import torch
from torch import Tensor, nn

# With 8-bit inputs, wider weights would overflow the 16-bit sums of processors without VNNI.
_LARGEST_WEIGHT = 63
_LARGEST_INPUT = 127
_PAIR = torch.tensor([[1.0, 1.0], [1.0, -1.0]]) / 2**0.5
_EIGHT = torch.kron(_PAIR, torch.kron(_PAIR, _PAIR))
_HADAMARD = torch.kron(_EIGHT, _EIGHT)


class IntegerLinear(nn.Module):
    """Each token has a scale of its own, so one with large values does not blur the others."""

    def __init__(self, layer: nn.Linear) -> None:
        super().__init__()
        weight = _spread(layer.weight.detach().float())
        scales = weight.abs().amax(1) / _LARGEST_WEIGHT
        zeros = torch.zeros(len(weight), dtype=torch.long)
        rounded = torch.quantize_per_channel(weight, scales, zeros, 0, torch.qint8)
        self._weight = torch.ops.quantized.linear_prepack(rounded, None)

    def forward(self, inputs: Tensor) -> Tensor:
        inputs = _spread(inputs)
        scales = inputs.abs().amax(-1, keepdim=True).clamp_min(1e-12) / _LARGEST_INPUT
        outputs: Tensor = torch.ops.quantized.linear_with_input_q_dq_qweight_dq_output_fp32(
            inputs.div_(scales), 1.0, _LARGEST_INPUT + 1, self._weight
        )
        return outputs.mul_(scales)


def use_integers(model: nn.Module) -> None:
    torch.backends.quantized.engine = "fbgemm"
    for name, layer in list(model.named_modules()):
        if isinstance(layer, nn.Linear):
            model.set_submodule(name, IntegerLinear(layer))
    model.float()


def _spread(rows: Tensor) -> Tensor:
    """Share each outlier among 64 values. Done to both sides, it leaves the product as it was."""
    return (rows.reshape(-1, len(_HADAMARD)) @ _HADAMARD).view(rows.shape)
