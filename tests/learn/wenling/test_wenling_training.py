import json

import numpy as np
import pytest
import safetensors.numpy
import torch

from chaguan.bots.wenling.expert.layout import RAMPS
from chaguan.bots.wenling.expert.network import LAYERS, MEMBERS, POINTS, evaluate
from chaguan.bots.workers import start_workers
from chaguan.learn.run import Run
from chaguan.learn.wenling.learner import Learner
from chaguan.learn.wenling.self_play import play_hands
from chaguan.learn.wenling.tables import DECISION, assign_targets
from chaguan.learn.wenling.training import train


@pytest.fixture(scope="module")
def untrained():
    torch.manual_seed(0)
    return Learner("cpu").weights()


def test_a_seed_repeats_its_hands(untrained):
    first, again, other = (play_hands(untrained, 3, [seed]) for seed in (1, 1, 2))
    assert first.features.tobytes() == again.features.tobytes() != other.features.tobytes()
    assert first.targets.tolist() == again.targets.tolist()


def test_trying_a_poor_plan_does_not_lower_the_targets_before_it():
    log = np.zeros(2, DECISION)
    log["best"], log["chosen"] = [100, 200], [100, -50]
    assign_targets(log, np.array([[-50, 0, 0, 50]]))
    assert log["target"].tolist() == [200, -50]


def test_learning_fits_the_targets_as_the_expert_reads_the_weights(untrained):
    lessons, learner = play_hands(untrained, 2, [0]), Learner("cpu")
    features, targets = lessons.features[:8], np.full(8, 300, np.float32)
    for _ in range(150):
        learner.step(torch.tensor(features), torch.tensor(targets), rate=1e-3)
    values = POINTS * evaluate(RAMPS | learner.weights(), features.astype(np.float32))
    assert values.mean(axis=0) == pytest.approx(targets, abs=60)


def test_a_run_logs_its_curve_resumes_and_exports_weights(tmp_path):
    with start_workers(1) as workers:
        for rounds in (1, 2):
            train(Run(tmp_path, workers, minutes=10, rounds=rounds, scale=0.002))
    curve = [json.loads(line) for line in (tmp_path / "curve.jsonl").read_text().splitlines()]
    assert [point["round"] for point in curve] == [0, 1]
    weights = safetensors.numpy.load_file(tmp_path / "weights.safetensors")
    assert {name: array.shape for name, array in weights.items()} == {
        name: (MEMBERS, *shape) for name, shape in LAYERS.items()
    }
