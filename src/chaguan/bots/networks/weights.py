"""Files of weights. Each carries a hash of the feature layout that it was trained on."""

import hashlib
import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import safetensors.numpy
from numpy.typing import NDArray

from chaguan.core.errors import ChaguanError, Reason

Weights = Mapping[str, NDArray[Any]]
Shapes = Mapping[str, tuple[int, ...]]

LAYOUT_KEY = "feature_layout"
_CHECKSUM_KEY = "checksum"


class WeightsFault(Reason, area="learn"):
    NO_WEIGHTS = "only the expert plays from weights, and {level} does not"
    NO_SUCH_FILE = "there is no file {file}; training writes FOLDER/weights.safetensors"
    DAMAGED_WEIGHTS = "{file} is damaged: its numbers are not finite, or changed since it was saved"
    UNREADABLE_WEIGHTS = "{file} is not a file of weights: {cause}"
    FOREIGN_WEIGHTS = (
        "{file} was trained for another game or on other features;"
        " make new weights with: chaguan train {game} NEW_FOLDER"
    )


def layout_hash(*parts: object) -> str:
    """Of JSON-ready descriptions of what a network reads and predicts."""
    return hashlib.sha256(json.dumps(parts).encode()).hexdigest()[:16]


@dataclass(frozen=True)
class NetworkDesign:
    """What a game's weights must fit. The width and depth are free."""

    game: str
    layout: str
    """The `layout_hash` of today's features."""
    unlabelled_layout: str
    """That of version 0.1.0, whose files carry no hash."""
    shapes: Callable[[Weights], Shapes]
    """The arrays that a network as large as this one must have."""

    def accepts(self, labels: Mapping[str, Any]) -> bool:
        return bool(labels.get(LAYOUT_KEY, self.unlabelled_layout) == self.layout)

    def save(self, weights: Weights) -> bytes:
        # safetensors writes an array's memory as it lies, whatever its strides.
        arrays = {name: np.asarray(array, order="C") for name, array in weights.items()}
        labels = {LAYOUT_KEY: self.layout, _CHECKSUM_KEY: _checksum(arrays)}
        return safetensors.numpy.save(arrays, labels)

    def load(self, file: Path) -> Weights:
        weights, labels = _read(file)
        if not (self.accepts(labels) and self._fits(weights)):
            raise ChaguanError(WeightsFault.FOREIGN_WEIGHTS, file=str(file), game=self.game)
        unchanged = labels.get(_CHECKSUM_KEY) in (None, _checksum(weights))
        if not (unchanged and all(np.isfinite(array).all() for array in weights.values())):
            raise ChaguanError(WeightsFault.DAMAGED_WEIGHTS, file=str(file))
        return weights

    def _fits(self, weights: Weights) -> bool:
        try:
            return {name: array.shape for name, array in weights.items()} == self.shapes(weights)
        except LookupError:  # it lacks even the array that gives the width
            return False


def _read(file: Path) -> tuple[Weights, Mapping[str, str]]:
    if not file.is_file():
        raise ChaguanError(WeightsFault.NO_SUCH_FILE, file=str(file))
    try:
        with safetensors.safe_open(file, "numpy") as stored:
            return safetensors.numpy.load_file(file), stored.metadata() or {}
    except (safetensors.SafetensorError, OSError, TypeError) as error:  # NumPy lacks some types
        reason = WeightsFault.UNREADABLE_WEIGHTS
        raise ChaguanError(reason, file=str(file), cause=str(error)) from error


def _checksum(weights: Weights) -> str:
    arrays = (weights[name].tobytes() for name in sorted(weights))
    return hashlib.sha256(b"".join(arrays)).hexdigest()
