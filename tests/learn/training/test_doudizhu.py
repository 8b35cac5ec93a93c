import json
from types import SimpleNamespace

import numpy as np
import pytest
import safetensors.numpy
import torch

import chaguan
from chaguan.bots.doudizhu.expert.network import Network
from chaguan.bots.doudizhu.expert.player import Expert
from chaguan.bots.workers import start_workers
from chaguan.doudizhu.engine.state import OVER, new_states
from chaguan.doudizhu.rules import DoudizhuRules
from chaguan.learn.training.doudizhu.learner import Learner
from chaguan.learn.training.doudizhu.model import TorchOperations
from chaguan.learn.training.doudizhu.returns import TRACE, returns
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

    network = Network(safetensors.numpy.load_file(tmp_path / "weights.safetensors"))
    game = chaguan.new_game("doudizhu", 1)
    view = game.view(game.waiting[0])
    assert Expert(network=network).choose(view) in view.legal_actions


def test_self_play_finishes_every_hand_and_repeats_on_any_threads():
    weights = Learner(16, 1, seed=0, device="cpu").weights()
    alone, shared = (self_play(weights, 420, (1, 2), threads) for threads in (1, 2))
    assert (alone.states["phase"] == OVER).all()
    assert (alone.decisions == shared.decisions).all()
    assert alone.decisions["options"].sum() == len(alone.rows[2])


def test_lessons_sharpen_the_guess_at_who_holds_what():
    learner = Learner(16, 1, seed=0, device="cpu")
    experience = self_play(learner.weights(), 20, (3, 4))
    losses = [learner.learn(experience, 64, progress=0) for _ in range(8)]
    assert losses[-1]["holders"] < losses[0]["holders"]


def test_credit_flows_back_from_the_result_but_not_past_a_stray_move():
    states = new_states(1, DoudizhuRules())
    states["landlord"], states["winner"], states["bid"] = 0, 0, 2
    decisions = np.zeros(4, DECISION)  # a farmer's pass, then the landlord, a farmer, the landlord
    decisions["seat"], decisions["side"], decisions["stake"] = [1, 0, 1, 0], [0, 1, -1, 1], 6
    decisions["strayed"][2] = True
    values = np.array([0, 0.2, -0.4, 0.6], np.float32)
    at_the_lead = TRACE * 0.4 + (1 - TRACE) * 0.2
    expected = [-2 * at_the_lead / 6, 0.4, -(TRACE + (1 - TRACE) * 0.6), 1]
    assert list(returns(states, decisions, values)) == pytest.approx(expected)


@pytest.mark.parametrize(("major", "native"), [(7, False), (8, True)], ids=["T4, V100", "A100"])
def test_a_gpu_trains_in_bfloat16_only_if_it_has_it_in_hardware(monkeypatch, major, native):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "current_device", lambda: 0)
    monkeypatch.setattr(torch.cuda, "get_device_properties", lambda _: SimpleNamespace(major=major))
    operations = TorchOperations({"weight": SimpleNamespace(device=torch.device("cuda"))})
    assert (operations.read(torch.ones(1)).dtype == torch.bfloat16) == native
