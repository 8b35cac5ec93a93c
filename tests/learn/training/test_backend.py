from types import SimpleNamespace

import numpy as np
import pytest
import torch

from chaguan.bots.doudizhu.expert import weights as doudizhu
from chaguan.bots.doudizhu.expert.layout import OPTION, SITUATION
from chaguan.bots.doudizhu.expert.network import policy
from chaguan.bots.wenling.expert import weights as wenling
from chaguan.bots.wenling.expert.layout import WIDTH
from chaguan.bots.wenling.expert.network import evaluate
from chaguan.bots.wenling.expert.rival_features import RIVAL_WIDTH
from chaguan.bots.wenling.expert.rival_network import predict
from chaguan.learn.training.backend import TorchBackend


def bits(width, kind):
    return np.random.default_rng(0).integers(2, size=(3, width)).astype(kind)


@pytest.mark.parametrize(
    ("game", "network", "inputs"),
    [
        (
            doudizhu,
            policy,
            [bits(SITUATION.itemsize, "i1"), bits(OPTION.itemsize, "i1"), np.arange(3)],
        ),
        (wenling, evaluate, [bits(WIDTH, "f4")]),
        (wenling, predict, [bits(RIVAL_WIDTH, "f4")]),
    ],
)
def test_play_and_training_compute_the_same_network(game, network, inputs):
    in_numpy = game.shipped_network()
    in_torch = TorchBackend({name: torch.tensor(w) for name, w in in_numpy.weights.items()})
    played, trained = network(in_numpy, *inputs), network(in_torch, *map(torch.tensor, inputs))
    for ours, theirs in zip(played, trained, strict=True):
        assert theirs.numpy() == pytest.approx(ours, rel=1e-3, abs=1e-3)


@pytest.mark.parametrize(("major", "native"), [(7, False), (8, True)], ids=["T4, V100", "A100"])
def test_a_gpu_trains_in_bfloat16_only_if_it_has_it_in_hardware(monkeypatch, major, native):
    monkeypatch.setattr(torch.cuda, "is_available", lambda: True)
    monkeypatch.setattr(torch.cuda, "current_device", lambda: 0)
    monkeypatch.setattr(torch.cuda, "get_device_properties", lambda _: SimpleNamespace(major=major))
    weights = {"weight": SimpleNamespace(device=torch.device("cuda"))}
    ops = TorchBackend(weights, mixed_precision=True)
    assert (ops.scaled(torch.ones(1), 1).dtype == torch.bfloat16) == native
