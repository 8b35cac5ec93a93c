"""What every game's training shares: its budget, checkpoints, learning curve and weights."""

import itertools
import json
import time
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import torch

from chaguan.bots.networks.weights import LAYOUT_KEY, NetworkDesign, Weights
from chaguan.bots.workers import Workers
from chaguan.core.errors import ChaguanError
from chaguan.learn.errors import TrainingFault

_CHECKPOINT_SECONDS = 30


@dataclass
class Run:
    """One training run, kept in a folder. Given the same folder again, it carries on.

    The budget is the whole run's, before any restart too: it ends at ``minutes`` of training
    or after ``rounds`` rounds, whichever comes first.
    """

    folder: Path
    workers: Workers
    minutes: float
    rounds: int | None = None
    scale: float = 1.0  # of the games and batches in a round
    seed: int = 0
    device: str = "cpu"
    on_log: Callable[[Mapping[str, float]], None] = lambda point: None

    round: int = field(default=0, init=False)
    _earlier_seconds: float = field(default=0.0, init=False)
    _started: float = field(default_factory=time.monotonic, init=False)

    @property
    def seconds(self) -> float:
        return self._earlier_seconds + time.monotonic() - self._started

    @property
    def progress(self) -> float:
        """The share of the budget that is spent, from 0 to 1, for schedules."""
        by_rounds = self.round / self.rounds if self.rounds else 0.0
        return min(max(self.seconds / (60 * self.minutes), by_rounds), 1.0)

    @property
    def plays_on_gpu(self) -> bool:
        """Whether self-play runs on threads of this process, which share its one CUDA context.

        Workers never use a GPU: a context in each would take hundreds of megabytes of it.
        """
        local = isinstance(self.workers.executor, ProcessPoolExecutor | ThreadPoolExecutor)
        return local and self.device != "cpu"

    def resume(self, design: NetworkDesign, key: str) -> dict[str, Any] | None:
        """The state in the last checkpoint, if there is one. Only this trainer's has the key."""
        path = self.folder / "checkpoint.pt"
        if not path.exists():
            return None
        saved = torch.load(path, map_location=self.device, weights_only=True)
        if not design.accepts(saved) or key not in saved["state"]:
            raise ChaguanError(TrainingFault.FOREIGN_CHECKPOINT, folder=str(self.folder))
        self.round, self._earlier_seconds = saved["round"], saved["seconds"]
        state: dict[str, Any] = saved["state"]
        return state

    def each_round(
        self, design: NetworkDesign, state: Callable[[], dict[str, Any]]
    ) -> Iterator[int]:
        """Number the rounds until the budget is spent, saving ``state()`` now and then."""
        self._started = saved_at = time.monotonic()
        for number in itertools.count(self.round):
            if self.progress >= 1:
                break
            yield number
            self.round = number + 1
            if time.monotonic() - saved_at > _CHECKPOINT_SECONDS:
                self._save(design, state())
                saved_at = time.monotonic()
        self._save(design, state())

    def log(self, **measures: float) -> None:
        """Add a point to the learning curve."""
        point = {"round": self.round, "seconds": round(self.seconds, 1), **measures}
        with (self.folder / "curve.jsonl").open("a", encoding="utf-8") as curve:
            print(json.dumps(point), file=curve)
        self.on_log(point)

    def export(self, design: NetworkDesign, weights: Weights) -> None:
        """Write the file that the expert plays from."""
        data = design.save(weights)
        self._replace("weights.safetensors", lambda path: path.write_bytes(data))

    def _save(self, design: NetworkDesign, state: dict[str, Any]) -> None:
        saved = {
            LAYOUT_KEY: design.layout,
            "round": self.round,
            "seconds": self.seconds,
            "state": state,
        }
        self._replace("checkpoint.pt", lambda path: torch.save(saved, path))

    def _replace(self, name: str, write: Callable[[Path], object]) -> None:
        # A run that is killed in mid-write keeps its last whole file.
        draft = self.folder / f"{name}.part"
        write(draft)
        draft.replace(self.folder / name)
