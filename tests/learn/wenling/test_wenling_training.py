import json

import numpy as np
import pytest
import safetensors.numpy
import torch

from chaguan import rng
from chaguan.bots.wenling.expert.layout import RAMPS, WIDTH
from chaguan.bots.wenling.expert.network import POINTS, evaluate, layer_shapes
from chaguan.bots.wenling.levels import Normal
from chaguan.bots.wenling.plans import MOST_PLANS
from chaguan.bots.workers import start_workers
from chaguan.learn.run import Run
from chaguan.learn.wenling.learner import Learner
from chaguan.learn.wenling.self_play import play_hands
from chaguan.learn.wenling.tables import LESSON, TRIAL, TRIALS, advance, branch_out, deal
from chaguan.learn.wenling.training import train
from chaguan.wenling.notation import tiles_in
from chaguan.wenling.tiles import SUPPLY
from chaguan.wenling.wall import tile_at


@pytest.fixture
def untrained():
    torch.manual_seed(0)
    return Learner(8, "cpu").weights()


def test_a_seed_repeats_its_hands(untrained):
    first, again, other = (play_hands(untrained, 3, [seed]) for seed in (1, 1, 2))
    assert first.features.tobytes() == again.features.tobytes() != other.features.tobytes()
    assert first.targets.tobytes() == again.targets.tobytes()


def test_trials_share_their_luck(untrained):
    targets = play_hands(untrained, 30, [0]).targets
    targets = targets[~np.isnan(targets).any(axis=1)]
    within_a_choice = np.median(abs(targets[:, 0] - targets[:, 1]))
    between_choices = np.median(abs(targets[1:, 0] - targets[:-1, 1]))
    assert within_a_choice < between_choices / 2


def test_reserving_draws_keeps_every_tile_of_the_wall():
    trials, generator = np.zeros((5, TRIALS), TRIAL), rng.generator(0)
    rivals, lessons = np.zeros((5, 4), np.int64), np.zeros(5, LESSON)
    rows = np.empty((5 * TRIALS * MOST_PLANS, WIDTH), np.uint8)
    deal(trials, generator)
    while trials["running"].any():
        count = advance(trials, rivals, (Normal.style,) * 3, generator, rows)
        for state in trials["state"][trials["running"]]:
            drawn = [
                tile_at(state, place)
                for place in range(-state["from_back"] - 1, state["from_front"])
            ]
            held = state["table"]["hands"].sum(axis=0)
            assert sorted(state["wall"]) == tiles_in(SUPPLY)
            assert (held <= np.bincount(drawn, minlength=42)[:34]).all()
        branch_out(trials, rows, np.zeros(count, np.float32), generator, lessons)


def test_learning_fits_the_differences_between_trials(untrained):
    features, learner = play_hands(untrained, 3, [0]).features[:3], Learner(16, "cpu")
    targets = np.tile(np.array([100, 0, -100, np.nan], np.float32), (3, 1))
    for step in range(300):
        learner.step(torch.tensor(features), torch.tensor(targets), rate=0.01 * (1 - step / 300))
    rows = features.reshape(-1, WIDTH).astype(np.float32)
    values = POINTS * evaluate(RAMPS | learner.weights(), rows).reshape(targets.shape)
    assert values[:, :3] == pytest.approx(targets[:, :3], abs=25)


def test_a_run_logs_its_curve_resumes_and_exports_weights(tmp_path):
    with start_workers(1) as workers:
        for rounds in (1, 2):
            train(Run(tmp_path, workers, minutes=10, rounds=rounds, scale=0.002))
    curve = [json.loads(line) for line in (tmp_path / "curve.jsonl").read_text().splitlines()]
    assert [point["round"] for point in curve] == [0, 1]
    weights = safetensors.numpy.load_file(tmp_path / "weights.safetensors")
    assert {name: array.shape for name, array in weights.items()} == layer_shapes(48)
