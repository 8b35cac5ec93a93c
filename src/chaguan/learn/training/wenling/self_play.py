"""One worker's task: play a batch of hands with the networks, and return the samples."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.networks.weights import Weights
from chaguan.core import rng
from chaguan.learn.training.wenling.dealing import RICH_ONCE_IN, deal_hands
from chaguan.learn.training.wenling.hands import Hands, Networks
from chaguan.learn.training.wenling.stepping import Manner
from chaguan.learn.training.wenling.trials import LEARNER


@dataclass(frozen=True)
class Samples:
    rival_rows: NDArray[np.float16]  # choices × rivals × features
    rival_targets: NDArray[np.float16]  # choices × rivals × the rival network's targets
    features: NDArray[np.float16]  # choices × trials × features
    luck: NDArray[np.float16]  # choices × trials × `Luck`, as it really fell
    targets: NDArray[np.float32]  # choices × trials, in points; NaN where there was no trial
    scores: NDArray[np.int64]  # the network's, in each fairly dealt hand


def play_hands(weights: Weights, count: int, seed: list[int], device: str = "cpu") -> Samples:
    draws = np.random.default_rng(seed)
    generator = rng.generator(int(draws.integers(2**63)))
    starts = deal_hands(count, draws, generator)
    hands = Hands(Networks(weights, device), starts, Manner(), generator)
    finished = []
    while hands.trials["running"].any():
        prices = hands.reach()
        finished.append(hands.samples[~np.isnan(hands.samples["targets"]).all(axis=1)])
        hands.branch(prices)

    def gather(name: str, kind: type[np.floating]) -> NDArray[Any]:
        return np.concatenate([part[name] for part in finished], dtype=kind)

    return Samples(
        rival_rows=gather("rival_rows", np.float16),
        rival_targets=gather("rival_targets", np.float16),
        features=gather("features", np.float16),
        luck=gather("luck", np.float16),
        targets=gather("targets", np.float32),
        scores=np.delete(hands.trials["state"]["scores"][:, 0, LEARNER], np.s_[::RICH_ONCE_IN]),
    )
