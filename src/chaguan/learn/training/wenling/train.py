"""Training the Wenling expert from nothing: workers play, while this process learns."""

from collections import deque
from concurrent.futures import Executor, Future, ThreadPoolExecutor

import numpy as np
import torch
from torch import Tensor

from chaguan.learn.training.run import Run
from chaguan.learn.training.wenling.learner import Learner
from chaguan.learn.training.wenling.self_play import Lessons, play_hands

_WIDTHS = {"cpu": 64, "cuda": 192}  # as wide as each can afford to play with
_HANDS_A_TASK = 1_024
_FEWEST_HANDS = 8
_ROUNDS_AHEAD = 2  # so that no worker ever waits for the learner
_ROUNDS_REMEMBERED = 6  # older targets would slow the spread of values back from the scores
_BATCH = 4_096  # choices
_LEAST_STEPS = 64  # a round; with few workers the batches shrink instead
_PASSES = {"cpu": 2, "cuda": 5}  # over each choice
_READER_BATCH = 1_024  # rivals
_PEAK_RATE, _READER_PEAK_RATE = 2e-3, 6e-3
_WARM_UP_ROUNDS = 5


def train(run: Run) -> None:
    if run.plays_on_gpu:
        with ThreadPoolExecutor(run.workers.count) as threads:
            _train(run, threads, run.device)
    else:
        _train(run, run.workers.executor, "cpu")


def _train(run: Run, players: Executor, device: str) -> None:
    torch.manual_seed(run.seed)
    saved = run.resume("reader")
    width = len(saved["value"]["weights"]["output"]) if saved else _WIDTHS[run.device]
    learner = Learner(width, run.device)
    if saved:
        learner.restore(saved)
    hands = max(round(_HANDS_A_TASK * run.scale), _FEWEST_HANDS)

    def order(number: int) -> list[Future[Lessons]]:
        weights = learner.weights()
        seeds = [[run.seed % 2**64, number, task] for task in range(run.workers.count)]
        return [players.submit(play_hands, weights, hands, seed, device) for seed in seeds]

    ordered = deque(order(run.round + ahead) for ahead in range(_ROUNDS_AHEAD))
    memory: deque[tuple[Tensor, Tensor]] = deque(maxlen=_ROUNDS_REMEMBERED)
    for number in run.each_round(learner.state):
        batches = [task.result() for task in ordered.popleft()]
        pace = min((number + 1) / _WARM_UP_ROUNDS, 1.01 - run.progress)
        memory.append((_gather(batches, "features", run), _gather(batches, "targets", run)))
        error = _learn_prices(learner, memory, pace * _PEAK_RATE, run)
        signs, truths = (_gather(batches, name, run).flatten(0, 1) for name in ("signs", "truths"))
        surprise = _learn_guesses(learner, signs, truths, pace * _READER_PEAK_RATE)
        ordered.append(order(number + _ROUNDS_AHEAD))
        points = np.concatenate([batch.scores for batch in batches]).mean()
        run.log(choices=len(memory[-1][1]), error=error, surprise=surprise, points=float(points))
    for tasks in ordered:
        for task in tasks:
            task.cancel()
    run.export(learner.weights())


def _gather(batches: list[Lessons], name: str, run: Run) -> Tensor:
    arrays = [getattr(batch, name) for batch in batches]
    return torch.from_numpy(np.concatenate(arrays)).to(run.device)


def _learn_guesses(learner: Learner, signs: Tensor, truths: Tensor, rate: float) -> float:
    """Fit each rival of the newest round once. Returns the mean cross-entropy."""
    parts = torch.randperm(len(signs), device=signs.device).chunk(len(signs) // _READER_BATCH + 1)
    losses = [learner.fit_guesses(signs[picks], truths[picks], rate) for picks in parts]
    return float(torch.stack(losses).mean())


def _learn_prices(
    learner: Learner, memory: deque[tuple[Tensor, Tensor]], rate: float, run: Run
) -> float:
    """Fit the remembered rounds, for as long as the newest earns. Returns the mean error."""
    features, targets = (torch.cat(column) for column in zip(*memory, strict=True))
    samples = _PASSES[run.device] * len(memory[-1][1])
    steps = max(round(samples / _BATCH), _LEAST_STEPS)
    errors = []
    for _ in range(steps):
        picks = torch.randint(len(targets), (int(samples // steps) + 1,), device=run.device)
        errors.append(learner.fit_prices(features[picks], targets[picks], rate))
    return float(torch.stack(errors).mean())
