"""Training the Dou Dizhu expert; see `docs/bot-writers/bots-doudizhu.md`."""

from collections import deque
from concurrent.futures import Future
from dataclasses import replace
from pathlib import Path
from typing import Any

import numpy as np
import torch

from chaguan.bots.doudizhu.expert.network import policy_layers
from chaguan.bots.doudizhu.expert.weights import DESIGN, network_size, shapes_of
from chaguan.bots.networks.weights import Shapes, Weights, WeightsFault
from chaguan.core.errors import ChaguanError
from chaguan.learn.training.doudizhu.learner import FROM_NOTHING, FROM_WEIGHTS, Learner, Pace
from chaguan.learn.training.doudizhu.opponents import BY_NORMAL, BY_PAST, win_rate_against
from chaguan.learn.training.doudizhu.self_play import Experience, Manner, self_play
from chaguan.learn.training.run import Run

START = "start.safetensors"  # in the run's folder: weights to go on from
HANDS_PER_ROUND = 1024
DECISIONS_PER_MINIBATCH = 2048
CRITIC_ROUNDS = 110  # in which only the critic learns, if the starting weights have none
_LEAST_HANDS = 8
_SIZE = 128, 1  # width and blocks; a larger network would leave the search fewer playouts
_ROUNDS_BETWEEN_PASTS, _MOST_PASTS = 40, 8

_FOR_THE_CRITIC = Manner(sharpness=2.0, auctions=1)
# Now and then it is offered the plays that `normal` scorns too, since it must price them all.
_MANNERS = (*[Manner()] * 4, Manner(shortlist=128))


def train(run: Run) -> None:
    saved = run.resume(DESIGN, "critic_rounds")
    plan = saved or _plan(start := _starting_weights(run.folder / START))
    learner = Learner(plan["size"], Pace(*plan["pace"]), run.seed % 2**63, run.device)
    if saved:
        learner.restore(saved)
    else:
        learner.take_over(start)
    pasts = [_arrays(past) for past in saved["pasts"]] if saved else [learner.weights()]
    hands = max(round(HANDS_PER_ROUND * run.scale), _LEAST_HANDS)
    size = max(round(DECISIONS_PER_MINIBATCH * run.scale), 64)

    def state() -> dict[str, Any]:
        return plan | learner.state() | {"pasts": [_tensors(past) for past in pasts]}

    def start_batch(number: int) -> Future[Experience]:
        critic_only = number < plan["critic_rounds"]
        manner = _FOR_THE_CRITIC if critic_only else _MANNERS[number % len(_MANNERS)]
        players = learner.weights(), pasts[number % len(pasts)]
        seed = run.seed % 2**64, number
        return run.workers.executor.submit(self_play, *players, hands, seed, manner)

    batches: deque[Future[Experience]] = deque()
    for number in run.each_round(DESIGN, state):
        while len(batches) < run.workers.count:
            batches.append(start_batch(number + len(batches)))
        experience, learnt = batches.popleft().result(), number + 1 - plan["critic_rounds"]
        losses = learner.learn(experience, size, run.progress, critic_only=learnt <= 0)
        if learnt > 0 and learnt % _ROUNDS_BETWEEN_PASTS == 0:
            pasts.append(learner.weights())
            del pasts[1 : 1 - _MOST_PASTS]  # the first stays
        run.log(
            decisions=len(experience.moves.decisions),
            against_normal=win_rate_against(BY_NORMAL, experience.states, experience.lineup),
            against_past=win_rate_against(BY_PAST, experience.states, experience.lineup),
            **losses,
        )
    run.export(DESIGN, {name: w.astype(np.float16) for name, w in learner.weights().items()})


def _starting_weights(file: Path) -> Weights:
    if not file.exists():
        return {}
    try:
        return DESIGN.load(file)
    except ChaguanError as error:
        if error.reason is not WeightsFault.FOREIGN_WEIGHTS:
            raise
        return _first_policy(file)


def _first_policy(file: Path) -> Weights:
    """Version 0.1.0 had only the policy, with a third output. Newer inputs lie in its padding."""

    def shapes(weights: Weights) -> Shapes:
        width, blocks = network_size(weights)
        return shapes_of(policy_layers(width, blocks) | {"verdict.out": (width // 4, 3)})

    weights = replace(DESIGN, layout=DESIGN.unlabelled_layout, shapes=shapes).load(file)
    return {name: w[:2] if name.startswith("verdict.") else w for name, w in weights.items()}


def _plan(start: Weights) -> dict[str, Any]:
    """What a run keeps to, however often it is resumed."""
    if not start:
        return {"size": _SIZE, "pace": tuple(FROM_NOTHING), "critic_rounds": 0}
    rounds = 0 if "critic.out.bias" in start else CRITIC_ROUNDS
    return {"size": network_size(start), "pace": tuple(FROM_WEIGHTS), "critic_rounds": rounds}


def _tensors(weights: Weights) -> dict[str, torch.Tensor]:
    """A checkpoint may hold no NumPy array."""
    return {name: torch.from_numpy(array) for name, array in weights.items()}


def _arrays(weights: dict[str, torch.Tensor]) -> Weights:
    return {name: tensor.cpu().numpy() for name, tensor in weights.items()}
