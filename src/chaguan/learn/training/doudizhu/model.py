"""The network's operations in PyTorch, and its first weights."""

from collections.abc import Mapping

import torch
from torch import Tensor
from torch.nn import functional

from chaguan.bots.doudizhu.expert.layout import ONE

_BFLOAT16_FLAGS = ("bf16", "avx512_bf16")  # Arm's, and x86's


class TorchOperations:
    def __init__(self, weights: Mapping[str, Tensor]) -> None:
        self.weights = weights
        self.device = next(iter(weights.values())).device
        self._precision = torch.bfloat16 if _has_bfloat16(self.device) else torch.float32

    def read(self, rows: Tensor) -> Tensor:
        return rows.to(self._precision).mul_(1 / ONE)

    def dense(self, layer: str, x: Tensor) -> Tensor:
        return self._linear(layer, x, self._precision)

    def output(self, layer: str, x: Tensor) -> Tensor:
        return self._linear(layer, x.float(), torch.float32)

    def relu(self, x: Tensor) -> Tensor:
        return torch.relu(x)

    def take(self, x: Tensor, rows: Tensor) -> Tensor:
        return x.index_select(0, rows)

    def _linear(self, layer: str, x: Tensor, precision: torch.dtype) -> Tensor:
        weight, bias = self.weights[f"{layer}.weight"], self.weights[f"{layer}.bias"]
        return functional.linear(x, weight.to(precision), bias.to(precision))


def _has_bfloat16(device: torch.device) -> bool:
    """In hardware it doubles the speed of training; emulated, it is far slower than float32."""
    if device.type == "cuda":  # a T4 or a V100 only emulates it
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return any(map(torch.cpu.get_capabilities().get, _BFLOAT16_FLAGS))


def first_weights(layers: Mapping[str, tuple[int, int]], seed: int) -> dict[str, Tensor]:
    """The last layer of a block or a head starts small, so that each begins as almost nothing."""
    generator = torch.Generator().manual_seed(seed)
    weights = {}
    for layer, (inputs, outputs) in layers.items():
        spread = (0.1 if layer.endswith(".out") else 1.4) / inputs**0.5
        weights[f"{layer}.weight"] = spread * torch.randn(outputs, inputs, generator=generator)
        weights[f"{layer}.bias"] = torch.zeros(outputs)
    return weights
