import pickle
import subprocess
import sys

import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env

import chaguan
from chaguan.core.registry import NAMES
from tests.learn.environments.test_aec import RULES

each_game = pytest.mark.parametrize("name", NAMES)


def play_hand(env, seed=None):
    env.reset(seed=seed)
    rewards = []
    while env.game.waiting:
        _, reward, ended, truncated, info = env.step(np.flatnonzero(env.action_masks())[-1])
        assert (ended, truncated, info["illegal_action"]) == (not env.game.waiting, False, False)
        rewards.append(reward)
    assert rewards == [0] * (len(rewards) - 1) + [env.game.scores[0]]
    return env.game.record()


@each_game
@pytest.mark.filterwarnings("error")
@pytest.mark.parametrize("opponents", ["normal", "random"])
def test_gymnasium_accepts_the_environment(name, opponents):
    check_env(chaguan.gym_env(name, opponents))


@each_game
def test_a_seed_repeats_hand_after_hand_under_the_same_rules(name):
    env = chaguan.gym_env(name, "random", RULES[name])
    first = [play_hand(env, seed) for seed in (4, None, None)]
    twin = pickle.loads(pickle.dumps(env))
    assert [play_hand(twin, seed) for seed in (4, None, None)] == first
    assert first[0]["deal"] == chaguan.new_game(name, 4).deal != first[1]["deal"]
    assert first[2]["rules"].items() >= RULES[name].items()


@each_game
def test_it_starts_from_a_fixed_deal_and_goes_on_from_the_seed(name):
    env, deal = chaguan.gym_env(name, "random"), chaguan.new_game(name, 9).deal
    with pytest.raises(chaguan.ChaguanError):
        env.reset(options={"deal": {}})
    following = [play_hand(env, seed)["deal"] for seed in (4, None)][-1]
    env.reset(seed=4, options={"deal": deal})
    assert env.game.deal == deal
    assert play_hand(env)["deal"] == following


@pytest.mark.parametrize(("name", "part"), [("doudizhu", "marked_seat"), ("wenling", "wind")])
def test_the_learner_meets_each_place_at_the_table_as_often(name, part):
    batch = chaguan.BatchEnv(name, 4000, "normal", threads=1)
    places = batch.reset(seed=0).observation.view(batch.layout)[part][:, 0]
    assert places.mean(axis=0) == pytest.approx([0.25] * 4, abs=0.03)


def test_a_hand_with_no_decision_for_the_learner_is_passed_over():
    hand = chaguan.new_game("wenling", 1)
    assert hand.waiting != (0,)
    assert "win" in hand.legal_actions(hand.waiting[0])  # 天胡
    env, batch = chaguan.gym_env("wenling"), chaguan.BatchEnv("wenling", 1, "normal")
    seen, _ = env.reset(seed=1)
    step = batch.reset(seed=1)
    assert env.game.deal != chaguan.new_game("wenling", 1).deal
    assert np.array_equal(step.observation[0], seen)
    assert not step.done[0]


@each_game
def test_a_masked_action_is_replaced_and_flagged_or_else_refused(name):
    lenient, strict = chaguan.gym_env(name), chaguan.gym_env(name, strict=True)
    masked = lenient.reset(seed=0)[1]["action_mask"].argmin()
    strict.reset(seed=0)
    before = strict.game.actions
    with pytest.raises(chaguan.IllegalAction):
        strict.step(masked)
    for nonsense in -1, 10**6, None, 0.5:
        with pytest.raises(chaguan.ChaguanError, match="the action must be"):
            lenient.step(nonsense)
    assert strict.game.actions == lenient.game.actions == before
    assert lenient.step(masked)[4]["illegal_action"]
    assert len(lenient.game.actions) > len(before)


def test_a_step_needs_a_hand_in_play():
    env = chaguan.gym_env("wenling")
    with pytest.raises(chaguan.ChaguanError, match=r"call reset\(\) first"):
        env.step(0)
    play_hand(env, 0)
    with pytest.raises(chaguan.IllegalAction, match="the hand is over"):
        env.step(0)


class First:
    def choose(self, view):
        return view.legal_actions[0]


def test_any_bot_can_be_the_opponent_and_is_blamed_for_its_own_mistakes():
    env = chaguan.gym_env("doudizhu", First)
    assert {seat for seat, _ in play_hand(env, 0)["actions"]} == {0, 1, 2, 3}
    with pytest.raises(chaguan.ChaguanError, match="an opponent's action was refused"):
        play_hand(chaguan.gym_env("doudizhu", lambda view: "win"), 0)


def test_the_package_is_light_and_names_the_extra_that_is_missing():
    program = """if True:
        import sys, chaguan
        assert not {"numpy", "numba", "gymnasium"} & set(sys.modules)
        sys.modules["gymnasium"] = None
        chaguan.encode
        chaguan.gym_env("wenling")"""
    ended = subprocess.run([sys.executable, "-c", program], capture_output=True, text=True)
    assert ended.stderr.endswith("pip install '.[rl]'\n")
