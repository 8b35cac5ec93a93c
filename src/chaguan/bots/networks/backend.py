"""The operations in which every network is written, so that play and training run the same code.

Play uses NumPy, and training uses PyTorch (`chaguan.learn.training.backend`). Indexing, reshaping
and arithmetic are spelt alike in both, and need nothing from here.
"""

from collections.abc import Mapping
from typing import Any, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray

Array = TypeVar("Array", bound=Any)


class Backend(Protocol[Array]):
    @property
    def weights(self) -> Mapping[str, Array]:
        """A network's arrays, by name."""

    def scaled(self, x: Array, factor: float) -> Array:
        """Fixed-point inputs as real numbers."""

    def linear(
        self, x: Array, matrix: Array, bias: Array | None = None, *, precise: bool = False
    ) -> Array:
        """``x @ matrix + bias``. Only a precise one is sure to be computed in float32."""

    def relu(self, x: Array) -> Array: ...

    def take(self, x: Array, rows: Array) -> Array: ...


class NumpyBackend:
    def __init__(self, weights: Mapping[str, NDArray[Any]]) -> None:
        self.weights: Mapping[str, Any] = {
            name: array.astype(np.float32) if array.dtype.kind == "f" else array
            for name, array in weights.items()
        }

    def scaled(self, x: Any, factor: float) -> Any:
        return x * np.float32(factor)

    def linear(self, x: Any, matrix: Any, bias: Any = None, *, precise: bool = False) -> Any:
        return x @ matrix if bias is None else x @ matrix + bias

    def relu(self, x: Any) -> Any:
        return np.maximum(x, 0)

    def take(self, x: Any, rows: Any) -> Any:
        return x[rows]
