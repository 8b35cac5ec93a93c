import json
import shutil

import numpy as np
import pytest
import safetensors.numpy

import chaguan
from chaguan.bots.doudizhu.expert.network import policy_layers
from chaguan.bots.doudizhu.expert.weights import DESIGN, SHIPPED, shapes_of
from chaguan.bots.wenling.expert.weights import SHIPPED as WENLINGS
from chaguan.bots.workers import start_workers
from chaguan.doudizhu.engine.state import OVER
from chaguan.doudizhu.rules import DoudizhuRules
from chaguan.learn.training.doudizhu.learner import FROM_NOTHING, Learner
from chaguan.learn.training.doudizhu.opponents import BY_PAST, mixed_rules
from chaguan.learn.training.doudizhu.returns import LAMBDA, returns
from chaguan.learn.training.doudizhu.self_play import DECISION, Manner, self_play
from chaguan.learn.training.doudizhu.train import START, train
from chaguan.learn.training.run import Run


def trained(folder, rounds):
    with start_workers(1) as workers:
        train(Run(folder, workers, minutes=10, rounds=rounds, scale=0.02))
    return DESIGN.load(folder / "weights.safetensors")


def test_training_resumes_logs_a_curve_and_makes_weights_that_play(tmp_path):
    for rounds in 1, 2:
        trained(tmp_path, rounds)
    curve = [json.loads(line) for line in (tmp_path / "curve.jsonl").read_text().splitlines()]
    assert [point["round"] for point in curve] == [0, 1]
    assert np.isfinite([list(point.values()) for point in curve]).all()

    game = chaguan.new_game("doudizhu", 1)
    view = game.view(game.waiting[0])
    expert = chaguan.new_bot("doudizhu", "expert", weights=tmp_path / "weights.safetensors")
    assert expert.choose(view) in view.legal_actions


def test_it_goes_on_from_starting_weights(tmp_path):
    shutil.copy(SHIPPED, tmp_path / START)
    before, after = DESIGN.load(SHIPPED), trained(tmp_path, 1)
    for name in "situation.weight", "critic.hand.weight", "caller.out.weight", "dealer.out.weight":
        assert 0 < np.abs(after[name] - before[name]).mean() < 0.2 * np.abs(before[name]).mean()


def test_the_first_releases_policy_is_kept_while_a_critic_learns(tmp_path):
    shapes, chance = (
        shapes_of(policy_layers(64, 1) | {"verdict.out": (16, 3)}),
        np.random.default_rng(0),
    )
    first = {
        name: chance.normal(0, 0.1, shape).astype(np.float16) for name, shape in shapes.items()
    }
    safetensors.numpy.save_file(first, tmp_path / START)
    np.testing.assert_equal(trained(tmp_path, 1)["situation.weight"], first["situation.weight"])


def test_another_games_weights_are_no_start(tmp_path):
    shutil.copy(WENLINGS, tmp_path / START)
    with pytest.raises(chaguan.ChaguanError, match="another game"):
        trained(tmp_path, 1)


def test_damaged_starting_weights_are_called_damaged(tmp_path):
    flipped = bytearray(DESIGN.save(DESIGN.load(SHIPPED)))
    flipped[-4] ^= 1
    (tmp_path / START).write_bytes(flipped)
    with pytest.raises(chaguan.ChaguanError, match="is damaged"):
        trained(tmp_path, 1)


def test_self_play_finishes_every_hand_in_mixed_company_and_repeats():
    weights = Learner((64, 1), FROM_NOTHING, seed=0, device="cpu").weights()
    first, again = (self_play(weights, weights, 60, (1, 2), Manner()) for _ in range(2))
    assert (first.states["phase"] == OVER).all()
    assert (first.moves.decisions["player"] == BY_PAST).any()
    assert first.moves.decisions["options"].sum() == len(first.moves.options)
    np.testing.assert_equal((first.moves, first.trades), (again.moves, again.trades))


def test_it_meets_every_setting_of_every_house_rule():
    chance = np.random.default_rng(0)
    mixes = [mixed_rules(chance) for _ in range(200)]
    for rule, settings in DoudizhuRules.choices().items():
        assert {getattr(mix, rule) for mix in mixes} == set(settings)


def test_learning_lessens_the_losses():
    learner = Learner((64, 1), FROM_NOTHING, seed=0, device="cpu")
    experience = self_play(learner.weights(), learner.weights(), 12, (3, 4), Manner())
    first, *_, last = [learner.learn(experience, 128, progress=0) for _ in range(5)]
    # The policy's loss is no measure, since its targets move as the critic learns.
    assert [part for part in ("critic", "caller", "dealer") if last[part] >= first[part]] == []


def test_credit_flows_back_from_the_result_but_not_past_a_random_move():
    moves = np.zeros(3, DECISION)
    moves["explored"][1] = True
    found = returns(np.ones(1, np.float32), moves, np.array([0.2, 0.4, 0.6], np.float32))
    assert list(found) == pytest.approx([0.4, LAMBDA + (1 - LAMBDA) * 0.6, 1])
