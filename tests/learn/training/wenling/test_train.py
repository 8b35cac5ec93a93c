import json

import numpy as np
import pytest
import torch

from chaguan.bots.networks.backend import NumpyBackend
from chaguan.bots.wenling.expert.layout import FEATURES, RAMPS, WIDTH, Luck
from chaguan.bots.wenling.expert.network import POINTS, evaluate, layer_shapes
from chaguan.bots.wenling.expert.rival_features import RIVAL_FEATURES, RIVAL_WIDTH, RIVALS
from chaguan.bots.wenling.expert.rival_network import PREDICTION, predict, rival_shapes
from chaguan.bots.wenling.expert.weights import DESIGN
from chaguan.bots.wenling.heuristic.levels import Normal
from chaguan.bots.wenling.plans import MOST_PLANS
from chaguan.bots.workers import start_workers
from chaguan.core import rng
from chaguan.learn.training.run import Run
from chaguan.learn.training.wenling.learner import Learner
from chaguan.learn.training.wenling.self_play import play_hands
from chaguan.learn.training.wenling.stepping import advance, branch_out, deal
from chaguan.learn.training.wenling.train import train
from chaguan.learn.training.wenling.trials import SAMPLE, TRIAL, TRIALS
from chaguan.wenling.engine.wall import tile_at
from chaguan.wenling.notation.tiles import tiles_in
from chaguan.wenling.tiles import SUPPLY


@pytest.fixture
def untrained():
    torch.manual_seed(0)
    return Learner(8, "cpu").weights()


def test_a_seed_repeats_its_hands(untrained):
    first, again, other = (play_hands(untrained, 3, [seed]) for seed in (1, 1, 2))
    assert first.features.tobytes() == again.features.tobytes() != other.features.tobytes()
    assert first.targets.tobytes() == again.targets.tobytes()


def test_a_worker_leaves_its_machines_gpu_alone(untrained, monkeypatch):
    alone = play_hands(untrained, 3, [1])
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    assert play_hands(untrained, 3, [1]).targets.tobytes() == alone.targets.tobytes()


def test_trials_share_their_luck(untrained):
    targets = play_hands(untrained, 30, [0]).targets
    targets = targets[~np.isnan(targets).any(axis=1)]
    within_a_choice = np.median(abs(targets[:, 0] - targets[:, 1]))
    between_choices = np.median(abs(targets[1:, 0] - targets[:-1, 1]))
    assert within_a_choice < between_choices / 2


def test_hindsight_tells_which_trials_gave_a_win_and_which_drew_one(untrained):
    samples = play_hands(untrained, 60, [0])
    tried = ~np.isnan(samples.targets)
    rows, targets = samples.features[tried].astype(np.float32), samples.targets[tried]
    features = rows.view(FEATURES)[:, 0]
    luck = features["luck"]
    assert set(np.unique(luck[:, Luck.DRAWS_STEP])) == {0, 1}
    gave = luck[:, Luck.GIVES_WIN] > 0
    assert gave.any()
    assert np.median(targets[gave] / luck[gave, Luck.GIVES_STAKE]) == pytest.approx(-500, rel=0.2)
    drew = (luck[:, Luck.DRAWS_STAKE] > 0) & ~gave
    assert np.median(targets[drew] / luck[drew, Luck.DRAWS_STAKE]) == pytest.approx(1500, rel=0.2)


def test_the_rival_network_learns_that_a_rival_lacks_what_it_discarded(untrained):
    samples, learner = play_hands(untrained, 60, [0]), Learner(16, "cpu")
    rival_rows, rival_targets = (
        torch.tensor(each).flatten(0, 1) for each in (samples.rival_rows, samples.rival_targets)
    )
    for _ in range(150):
        picks = torch.randint(len(rival_rows), (128,))
        learner.fit_rivals(rival_rows[picks], rival_targets[picks], rate=0.02)
    rows = rival_rows.float().numpy()
    holds = np.hstack(predict(NumpyBackend(learner.weights()), rows)).view(PREDICTION)["tiles"][
        "holds"
    ]
    tiles = rows.view(RIVAL_FEATURES)["tiles"]
    unseen, discarded = tiles["unseen"] > 0, tiles["discarded"] > 0
    assert holds[unseen & discarded].mean() < holds[unseen & ~discarded].mean() - 0.3


def test_reserving_draws_keeps_every_tile_of_the_wall():
    trials, generator = np.zeros((5, TRIALS), TRIAL), rng.generator(0)
    rivals, samples = np.zeros((5, 4), np.int64), np.zeros(5, SAMPLE)
    rows = np.zeros((5 * TRIALS * MOST_PLANS, WIDTH), np.float32)
    rival_rows = np.empty((5 * TRIALS * RIVALS, RIVAL_WIDTH), np.float32)
    deal(trials, generator)
    while trials["running"].any():
        advance(trials, rivals, (Normal.style,) * 3, generator, rival_rows)
        for state in trials["state"][trials["running"]]:
            drawn = [
                tile_at(state, place)
                for place in range(-state["from_back"] - 1, state["from_front"])
            ]
            held = state["table"]["hands"].sum(axis=0)
            assert sorted(state["wall"]) == tiles_in(SUPPLY)
            assert (held <= np.bincount(drawn, minlength=42)[:34]).all()
        branch_out(trials, rows, np.zeros(len(rows), np.float32), generator, samples)


def test_learning_fits_the_differences_between_trials(untrained):
    features, learner = play_hands(untrained, 3, [0]).features[:3], Learner(16, "cpu")
    targets = np.tile(np.array([100, 0, -100, np.nan], np.float32), (3, 1))
    for step in range(300):
        learner.fit_values(
            torch.tensor(features), torch.tensor(targets), rate=0.01 * (1 - step / 300)
        )
    rows = features.reshape(-1, WIDTH).astype(np.float32)
    values = POINTS * evaluate(NumpyBackend(RAMPS | learner.weights()), rows).reshape(targets.shape)
    assert values[:, :3] == pytest.approx(targets[:, :3], abs=25)


def test_a_run_logs_its_curve_resumes_and_exports_weights(tmp_path):
    with start_workers(1) as workers:
        for rounds in (1, 2):
            train(Run(tmp_path, workers, minutes=10, rounds=rounds, scale=0.002))
    curve = [json.loads(line) for line in (tmp_path / "curve.jsonl").read_text().splitlines()]
    assert [point["round"] for point in curve] == [0, 1]
    weights = DESIGN.load(tmp_path / "weights.safetensors")
    assert {name: array.shape for name, array in weights.items()} == layer_shapes(
        64
    ) | rival_shapes(64)
