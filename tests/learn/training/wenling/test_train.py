import json

import numpy as np
import pytest
import torch

from chaguan.bots.networks.backend import NumpyBackend
from chaguan.bots.wenling.expert.layout import RAMPS, WIDTH
from chaguan.bots.wenling.expert.network import LUCKS, POINTS, evaluate
from chaguan.bots.wenling.expert.noise import ERROR_TERMS
from chaguan.bots.wenling.expert.rival_features import RIVAL_FEATURES
from chaguan.bots.wenling.expert.rival_network import PREDICTION, predict
from chaguan.bots.wenling.expert.weights import DESIGN, SHIPPED, widths_of
from chaguan.bots.workers import start_workers
from chaguan.core import rng
from chaguan.learn.training.run import Run
from chaguan.learn.training.wenling.dealing import deal_hands
from chaguan.learn.training.wenling.error import fit_errors, measure_errors
from chaguan.learn.training.wenling.hands import Hands, Networks
from chaguan.learn.training.wenling.learner import Learner
from chaguan.learn.training.wenling.self_play import play_hands
from chaguan.learn.training.wenling.stepping import Manner
from chaguan.learn.training.wenling.train import START, train
from chaguan.wenling.engine.wall import tile_at
from chaguan.wenling.notation.tiles import tiles_in
from chaguan.wenling.rules import WenlingRules
from chaguan.wenling.tiles import SUPPLY


@pytest.fixture
def untrained():
    torch.manual_seed(0)
    return Learner(8, 8, "cpu").weights()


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


def test_hindsight_explains_much_of_a_trials_result_and_keeps_the_mean():
    weights = DESIGN.load(SHIPPED)
    samples, network = play_hands(weights, 150, [0]), NumpyBackend(RAMPS | weights)
    tried = ~np.isnan(samples.targets)
    rows, targets = samples.features[tried].astype(np.float32), samples.targets[tried]
    known = np.hstack([rows[:, :-LUCKS], samples.luck[tried]])
    blind, wise = (targets - POINTS * evaluate(network, each) for each in (rows, known))
    assert wise.std() < 0.75 * blind.std()
    surprises = (known - rows)[:, -LUCKS:]  # a choice's four trials share most of theirs
    assert (abs(surprises.mean(0)) <= 5 * surprises.std(0) / len(samples.targets) ** 0.5).all()


def test_the_hands_have_both_presets_and_every_setting_of_every_rule():
    rules = deal_hands(200, np.random.default_rng(0), rng.generator(0))["state"]["table"]["rules"]
    for rule, settings in WenlingRules.choices().items():
        assert len(set(rules[rule])) == len(settings)
    assert sorted(np.unique(rules, return_counts=True)[1])[-2] > 50


def test_the_measured_error_grows_when_the_weights_are_spoilt():
    weights = dict(DESIGN.load(SHIPPED))
    jolts = np.random.default_rng(0).normal(0, 0.3, weights["suit_first"].shape)
    spoilt = weights | {"suit_first": weights["suit_first"] + jolts.astype(np.float16)}
    good, bad = (np.median(measure_errors(each, 16, [0])[1]) for each in (weights, spoilt))
    assert bad > 4 * abs(good)


def test_the_fit_finds_the_errors_behind_noisy_estimates():
    draws, truth = np.random.default_rng(0), np.array([4, 0.8, 1.5])
    terms = np.column_stack(
        [np.ones(50_000), draws.normal(size=50_000), draws.random(50_000) < 0.3]
    )
    squares = np.exp(terms @ truth) + draws.normal(0, 200, len(terms))
    assert fit_errors(terms, squares) == pytest.approx(truth, abs=0.1)


def test_the_rival_network_learns_that_a_rival_lacks_what_it_discarded(untrained):
    samples, learner = play_hands(untrained, 60, [0]), Learner(16, 16, "cpu")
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


def test_reserving_draws_keeps_every_tile_of_the_wall(untrained):
    generator = rng.generator(0)
    starts = deal_hands(5, np.random.default_rng(0), generator)
    hands = Hands(Networks(untrained), starts, Manner(), generator)
    while hands.trials["running"].any():
        prices = hands.reach()
        for state in hands.trials["state"][hands.trials["running"]]:
            drawn = [
                tile_at(state, place)
                for place in range(-state["from_back"] - 1, state["from_front"])
            ]
            held = state["table"]["hands"].sum(axis=0)
            assert sorted(state["wall"]) == tiles_in(SUPPLY)
            assert (held <= np.bincount(drawn, minlength=42)[:34]).all()
        hands.branch(prices)


def test_learning_fits_the_differences_between_trials(untrained):
    features, learner = play_hands(untrained, 3, [0]).features[:3], Learner(16, 16, "cpu")
    targets = np.tile(np.array([100, 0, -100, np.nan], np.float32), (3, 1))
    luck = torch.tensor(features[..., -LUCKS:])
    for step in range(300):
        learner.fit_values(
            torch.tensor(features), luck, torch.tensor(targets), rate=0.01 * (1 - step / 300)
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
    assert widths_of(weights) == (80, 128)


def test_a_run_goes_on_from_starting_weights_and_measures_their_error(tmp_path, untrained):
    (tmp_path / START).write_bytes(DESIGN.save(untrained | {"error": np.zeros(ERROR_TERMS)}))
    with start_workers(1) as workers:
        train(Run(tmp_path, workers, minutes=10, rounds=1, scale=0.002))
    weights = DESIGN.load(tmp_path / "weights.safetensors")
    assert weights["joint_whole"] == pytest.approx(untrained["joint_whole"], abs=0.02)
    assert weights["error"].any()
