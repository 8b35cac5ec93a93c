"""Files of weights. Each carries a hash of the feature layout that it was trained on."""

import hashlib
import json
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import safetensors.numpy
from numpy.typing import NDArray

from chaguan.core.errors import ChaguanError, Reason

Weights = Mapping[str, NDArray[Any]]
Shapes = Mapping[str, tuple[int, ...]]

LAYOUT_KEY = "feature_layout"


class WeightsFault(Reason, area="learn"):
    UNREADABLE_WEIGHTS = "{file} is not a file of weights: {cause}"
    FOREIGN_WEIGHTS = (
        "{file} was trained for another game or on other features; put back the shipped weights,"
        " or make new ones with: chaguan train {game} NEW_FOLDER"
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
        return safetensors.numpy.save(dict(weights), {LAYOUT_KEY: self.layout})

    def load(self, file: Path) -> Weights:
        try:
            with safetensors.safe_open(file, "numpy") as stored:
                labels = stored.metadata() or {}
            weights = safetensors.numpy.load_file(file)
        except safetensors.SafetensorError as error:
            reason = WeightsFault.UNREADABLE_WEIGHTS
            raise ChaguanError(reason, file=str(file), cause=str(error)) from error
        shapes = {name: array.shape for name, array in weights.items()}
        with suppress(KeyError):  # it lacks even the array that gives the width
            if self.accepts(labels) and shapes == self.shapes(weights):
                return weights
        raise ChaguanError(WeightsFault.FOREIGN_WEIGHTS, file=str(file), game=self.game)
