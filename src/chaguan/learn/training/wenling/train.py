"""Training the Wenling expert: workers play, while this process learns."""

from collections import deque
from concurrent.futures import Executor, Future, ThreadPoolExecutor

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor

from chaguan.bots.networks.weights import Weights
from chaguan.bots.wenling.expert.weights import DESIGN, widths_of
from chaguan.learn.training.run import Run
from chaguan.learn.training.wenling.error import fit_errors, join, measure_errors
from chaguan.learn.training.wenling.learner import Learner
from chaguan.learn.training.wenling.self_play import Samples, play_hands

START = "start.safetensors"  # in the run's folder: weights to go on from

_WIDTHS = {"cpu": (80, 128), "cuda": (192, 256)}  # of the value and the rival network
_HANDS_A_TASK = 1_024
_FEWEST_HANDS = 8
_ROUNDS_AHEAD = 2  # so that no worker ever waits for the learner
_ROUNDS_REPLAYED = 6  # older targets would slow the spread of values back from the scores
_BATCH = 4_096  # choices
_LEAST_STEPS = 32  # a round; with few workers the batches shrink instead
_PASSES = {"cpu": 2, "cuda": 5}  # over each choice
_RIVAL_BATCH = 2_048  # rivals
_PEAK_RATE, _RIVAL_PEAK_RATE = 2e-3, 6e-3
_GOING_ON = 0.6  # of those rates, for weights that have learnt already
_WARM_UP_ROUNDS = 5
_ERROR_TASKS, _ERROR_HANDS_A_TASK = 16, 256


def train(run: Run) -> None:
    if run.plays_on_gpu:
        with ThreadPoolExecutor(run.workers.count) as threads:
            _train(run, threads, run.device)
    else:
        _train(run, run.workers.executor, "cpu")


def _train(run: Run, players: Executor, device: str) -> None:
    torch.manual_seed(run.seed)
    learner = _learner(run)
    pace = _GOING_ON if (run.folder / START).exists() else 1.0
    hands = max(round(_HANDS_A_TASK * run.scale), _FEWEST_HANDS)

    def submit(number: int) -> list[Future[Samples]]:
        weights = learner.weights()
        seeds = [[run.seed % 2**64, number, task] for task in range(run.workers.count)]
        return [players.submit(play_hands, weights, hands, seed, device) for seed in seeds]

    pending = deque(submit(run.round + ahead) for ahead in range(_ROUNDS_AHEAD))
    replay: deque[list[Tensor]] = deque(maxlen=_ROUNDS_REPLAYED)
    for number in run.each_round(DESIGN, learner.state):
        batches = [task.result() for task in pending.popleft()]
        schedule = pace * min((number + 1) / _WARM_UP_ROUNDS, 1.01 - run.progress)
        replay.append([_gather(batches, name, run) for name in ("features", "luck", "targets")])
        error = _fit_values(learner, replay, schedule * _PEAK_RATE, run)
        rival_rows, rival_targets = (
            _gather(batches, name, run).flatten(0, 1) for name in ("rival_rows", "rival_targets")
        )
        surprise = _fit_rivals(learner, rival_rows, rival_targets, schedule * _RIVAL_PEAK_RATE)
        pending.append(submit(number + _ROUNDS_AHEAD))
        points = np.concatenate([batch.scores for batch in batches]).mean()
        run.log(choices=len(replay[-1][1]), error=error, surprise=surprise, points=float(points))
    for tasks in pending:
        for task in tasks:
            task.cancel()
    weights = learner.weights()
    run.export(DESIGN, weights | {"error": _measure_error(run, weights)})


def _learner(run: Run) -> Learner:
    """From the run's checkpoint, or else its starting weights, or else untrained."""
    if saved := run.resume(DESIGN, "reader"):
        weights = saved["value"]["weights"] | saved["reader"]["weights"]
        learner = Learner(*widths_of(weights), run.device)
        learner.restore(saved)
    elif (start := run.folder / START).exists():
        learner = Learner(*widths_of(weights := DESIGN.load(start)), run.device)
        learner.take_over(weights)
    else:
        learner = Learner(*_WIDTHS[run.device], run.device)
    return learner


def _measure_error(run: Run, weights: Weights) -> NDArray[np.float16]:
    """A short run measures on fewer hands."""
    hands = max(round(_ERROR_HANDS_A_TASK * min(run.scale, 1)), _FEWEST_HANDS)
    count = min(run.round + 1, _ERROR_TASKS)
    seeds = [[run.seed % 2**64, run.round + _ROUNDS_AHEAD, task] for task in range(count)]
    tasks = [run.workers.executor.submit(measure_errors, weights, hands, seed) for seed in seeds]
    return fit_errors(*join([task.result() for task in tasks]))


def _gather(batches: list[Samples], name: str, run: Run) -> Tensor:
    arrays = [getattr(batch, name) for batch in batches]
    return torch.from_numpy(np.concatenate(arrays)).to(run.device)


def _fit_rivals(learner: Learner, rival_rows: Tensor, rival_targets: Tensor, rate: float) -> float:
    """Fit each rival of the newest round once. Returns the mean cross-entropy."""
    parts = torch.randperm(len(rival_rows), device=rival_rows.device).chunk(
        len(rival_rows) // _RIVAL_BATCH + 1
    )
    losses = [learner.fit_rivals(rival_rows[picks], rival_targets[picks], rate) for picks in parts]
    return float(torch.stack(losses).mean())


def _fit_values(learner: Learner, replay: deque[list[Tensor]], rate: float, run: Run) -> float:
    """Fit the replay buffer, with steps in proportion to its newest round. Returns the error."""
    features, luck, targets = (torch.cat(column) for column in zip(*replay, strict=True))
    samples = _PASSES[run.device] * len(replay[-1][1])
    steps = max(round(samples / _BATCH), _LEAST_STEPS)
    errors = []
    for _ in range(steps):
        picks = torch.randint(len(targets), (int(samples // steps) + 1,), device=run.device)
        errors.append(learner.fit_values(features[picks], luck[picks], targets[picks], rate))
    return float(torch.stack(errors).mean())
