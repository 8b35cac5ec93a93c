import json

import numpy as np
import pytest

import chaguan
from chaguan.bots.doudizhu.expert.player import Expert
from chaguan.bots.doudizhu.expert.weights import load_network
from chaguan.bots.workers import start_workers
from chaguan.doudizhu.engine.state import OVER, new_states
from chaguan.doudizhu.rules import DoudizhuRules
from chaguan.learn.training.doudizhu.learner import Learner
from chaguan.learn.training.doudizhu.returns import LAMBDA, returns
from chaguan.learn.training.doudizhu.self_play import self_play
from chaguan.learn.training.doudizhu.stepping import DECISION
from chaguan.learn.training.doudizhu.train import train
from chaguan.learn.training.run import Run


def test_training_resumes_logs_a_curve_and_makes_weights_that_play(tmp_path):
    with start_workers(1) as workers:
        for rounds in 1, 2:
            train(Run(tmp_path, workers, minutes=10, rounds=rounds, scale=0.02))
    curve = [json.loads(line) for line in (tmp_path / "curve.jsonl").read_text().splitlines()]
    assert [point["round"] for point in curve] == [0, 1]
    assert np.isfinite([list(point.values()) for point in curve]).all()

    network = load_network(tmp_path / "weights.safetensors")
    game = chaguan.new_game("doudizhu", 1)
    view = game.view(game.waiting[0])
    assert Expert(network=network).choose(view) in view.legal_actions


def test_self_play_finishes_every_hand_and_repeats_on_any_threads():
    weights = Learner(16, 1, seed=0, device="cpu").weights()
    alone, shared = (self_play(weights, 420, (1, 2), threads) for threads in (1, 2))
    assert (alone.states["phase"] == OVER).all()
    assert (alone.decisions == shared.decisions).all()
    assert alone.decisions["options"].sum() == len(alone.rows[2])


def test_learning_sharpens_the_guess_at_who_holds_what():
    learner = Learner(16, 1, seed=0, device="cpu")
    experience = self_play(learner.weights(), 20, (3, 4))
    losses = [learner.learn(experience, 64, progress=0) for _ in range(8)]
    assert losses[-1]["holders"] < losses[0]["holders"]


def test_credit_flows_back_from_the_result_but_not_past_a_random_move():
    states = new_states(1, DoudizhuRules())
    states["landlord"], states["winner"], states["bid"] = 0, 0, 2
    decisions = np.zeros(4, DECISION)  # a farmer's pass, then the landlord, a farmer, the landlord
    decisions["seat"], decisions["side"], decisions["stake"] = [1, 0, 1, 0], [0, 1, -1, 1], 6
    decisions["explored"][2] = True
    values = np.array([0, 0.2, -0.4, 0.6], np.float32)
    at_the_lead = LAMBDA * 0.4 + (1 - LAMBDA) * 0.2
    expected = [-2 * at_the_lead / 6, 0.4, -(LAMBDA + (1 - LAMBDA) * 0.6), 1]
    assert list(returns(states, decisions, values)) == pytest.approx(expected)
