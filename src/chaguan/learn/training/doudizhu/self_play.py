"""Playing a batch of whole hands with the network, and keeping what it saw and chose."""

from collections.abc import Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from chaguan.bots.doudizhu.expert.layout import OPTION, SITUATION
from chaguan.bots.doudizhu.expert.network import forward
from chaguan.learn.training.backend import TorchBackend
from chaguan.learn.training.doudizhu import stepping
from chaguan.learn.training.doudizhu.critic import SECRETS
from chaguan.learn.training.doudizhu.opponents import seat_tables
from chaguan.learn.training.doudizhu.stepping import DECISION, Records

_LEAST_SHARE = 400  # of decisions; fewer are not worth waking a thread for


@dataclass(frozen=True)
class Experience:
    """Finished hands, and the network's decisions in the order in which it made them."""

    states: Records
    lineup: Records
    decisions: Records
    rows: tuple[Any, ...]
    """Situations, secrets and options: tensors on a GPU, and else arrays, which pickle plainly."""


def self_play(
    weights: Mapping[str, Any], hands: int, seed: tuple[int, ...], threads: int = 1
) -> Experience:
    """The network runs wherever its weights are; the engine runs on so many threads."""
    tensors = {name: torch.as_tensor(array) for name, array in weights.items()}
    ops = TorchBackend(tensors, mixed_precision=True)
    with ThreadPoolExecutor(threads) as pool, torch.no_grad():
        batch = _Batch(ops, hands, np.random.default_rng(seed), pool, threads)
        steps = list(iter(batch.step, None))
    decisions = np.concatenate([decisions for decisions, _ in steps])
    rows = tuple(torch.cat(parts) for parts in zip(*(rows for _, rows in steps), strict=True))
    if ops.device.type == "cpu":
        return Experience(batch.states, batch.lineup, decisions, tuple(r.numpy() for r in rows))
    torch.cuda.current_stream().synchronize()
    return Experience(batch.states, batch.lineup, decisions, rows)


class _Batch:
    def __init__(
        self,
        ops: TorchBackend,
        hands: int,
        rng: np.random.Generator,
        pool: ThreadPoolExecutor,
        threads: int,
    ) -> None:
        self._ops, self._pool, self._threads = ops, pool, threads
        self.states, self.lineup = seat_tables(hands, rng)
        self._pending = np.zeros(hands, DECISION)
        self._pending["table"] = np.arange(hands)
        self._in_parallel(stepping.deal, [self._pending])

    def step(self) -> tuple[Records, tuple[Tensor, ...]] | None:
        """One decision at every table that is still playing."""
        decisions = self._pending[self._pending["options"] > 0]
        if not len(decisions):
            return None
        counts = decisions["options"]
        decisions["first_option"] = counts.cumsum() - counts
        situations, secrets = self._rows(len(counts), SITUATION), self._rows(len(counts), SECRETS)
        options = self._rows(int(counts.sum()), OPTION)
        self._in_parallel(
            stepping.describe_all, [decisions, situations.numpy(), secrets.numpy()], options.numpy()
        )

        owners = torch.from_numpy(np.repeat(np.arange(len(counts)), counts))
        situations, secrets, options, owners = (
            rows.to(self._ops.device, non_blocking=True)
            for rows in (situations, secrets, options, owners)
        )
        _, by_option = forward(self._ops, situations, options, owners)
        self._pending = decisions.copy()
        self._in_parallel(stepping.act, [decisions, self._pending], by_option.cpu().numpy())
        return decisions, (situations, secrets, options)

    def _rows(self, count: int, layout: np.dtype[np.void]) -> Tensor:
        pinned = self._ops.device.type == "cuda"
        return torch.empty(count, layout.itemsize, dtype=torch.int8, pin_memory=pinned)

    def _in_parallel(
        self, kernel: Callable[..., None], by_decision: list[NDArray[Any]], *whole: NDArray[Any]
    ) -> None:
        count = len(by_decision[0])
        share = max(-(-count // self._threads), _LEAST_SHARE)

        def work(first: int) -> None:
            parts = (rows[first : first + share] for rows in by_decision)
            kernel(self.states, self.lineup, *parts, *whole)

        futures = [self._pool.submit(work, first) for first in range(share, count, share)]
        work(0)
        for future in futures:
            future.result()
