"""The networks' operations (`chaguan.bots.networks.backend`) in PyTorch."""

from collections.abc import Mapping

import torch
from torch import Tensor
from torch.nn import functional

_BFLOAT16_FLAGS = ("bf16", "avx512_bf16")  # Arm's, and x86's


class TorchBackend:
    def __init__(self, weights: Mapping[str, Tensor], *, mixed_precision: bool = False) -> None:
        """It computes on the weights' device. Mixed precision uses bfloat16 where that is fast."""
        self.weights = weights
        self.device = next(iter(weights.values())).device
        halved = mixed_precision and _has_bfloat16(self.device)
        self._precision = torch.bfloat16 if halved else torch.float32

    def scaled(self, x: Tensor, factor: float) -> Tensor:
        return x.to(self._precision, copy=True).mul_(factor)

    def linear(
        self, x: Tensor, matrix: Tensor, bias: Tensor | None = None, *, precise: bool = False
    ) -> Tensor:
        precision = torch.float32 if precise else self._precision
        bias = None if bias is None else bias.to(precision)
        return functional.linear(x.to(precision), matrix.T.to(precision), bias)

    def relu(self, x: Tensor) -> Tensor:
        return torch.relu(x)

    def take(self, x: Tensor, rows: Tensor) -> Tensor:
        return x.index_select(0, rows)


def _has_bfloat16(device: torch.device) -> bool:
    """In hardware it doubles the speed of training; emulated, it is far slower than float32."""
    if device.type == "cuda":  # a T4 or a V100 only emulates it
        return bool(torch.cuda.is_bf16_supported(including_emulation=False))
    return any(map(torch.cpu.get_capabilities().get, _BFLOAT16_FLAGS))
