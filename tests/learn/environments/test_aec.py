import numpy as np
import pytest
from pettingzoo.test import api_test, seed_test

import chaguan
from chaguan.core.registry import NAMES
from tests.playing import finished

pytestmark = pytest.mark.parametrize("name", NAMES)

RULES = {"doudizhu": {"huangfan": True}, "wenling": {"nao": "always"}}


def first_legal(env):
    return env.last()[0]["action_mask"].argmax()


@pytest.mark.filterwarnings("ignore::UserWarning")  # remarks on dict spaces and empty masks
def test_pettingzoo_accepts_the_environment(name):
    api_test(chaguan.env(name, render_mode="ansi"), num_cycles=200)
    seed_test(lambda: chaguan.env(name), num_cycles=100)


def test_masks_are_the_legal_actions_and_rewards_the_scores(name):
    game, env = finished(name, 5), chaguan.env(name)
    env.reset(options={"deal": game.deal})
    rewards = {}
    for agent in env.agent_iter():
        seen, rewards[agent], terminated, _, _ = env.last()
        allowed = np.flatnonzero(seen["action_mask"])
        seat = env.possible_agents.index(agent)
        assert {env.actions[number] for number in allowed} == set(env.game.legal_actions(seat))
        env.step(None if terminated else allowed[-1])
    assert env.game.deal == game.deal
    assert tuple(rewards[agent] for agent in env.possible_agents) == env.game.scores


def test_the_state_is_every_seats_observation(name):
    env = chaguan.env(name)
    env.reset(seed=2)
    assert env.state() in env.state_space
    for seen, agent in zip(env.state().reshape(4, -1), env.agents, strict=True):
        assert np.array_equal(seen, env.observe(agent)["observation"])


def test_house_rules_survive_resets(name):
    env = chaguan.env(name, rules=RULES[name])
    for seed in (1, None, None):
        env.reset(seed)
        assert env.game.record()["rules"].items() >= RULES[name].items()


def test_interleaved_environments_repeat_a_seed_through_resets(name):
    envs = [chaguan.env(name) for _ in range(3)]
    deals = [[], [], []]
    for seeds in ([4, 9, 4], [None] * 3, [None] * 3):
        for env, seed, dealt in zip(envs, seeds, deals, strict=True):
            env.reset(seed)
            env.step(first_legal(env))
            dealt.append(str(env.game.deal))
    assert deals[0] == deals[2]
    assert len({*deals[0], *deals[1]}) == 6
    assert deals[0][0] == str(chaguan.new_game(name, 4).deal)


def test_a_bad_action_is_refused_and_changes_nothing(name):
    env = chaguan.env(name)
    with pytest.raises(ValueError, match=r"call reset\(\) first"):
        env.step(0)
    env.reset(seed=0)
    for action in (env.last()[0]["action_mask"].argmin(), -1, 10**6, None, "pass", 0.5):
        with pytest.raises(chaguan.ChaguanError):
            env.step(action)
    assert not env.game.actions


def test_rendering_shows_the_acting_seats_view(name, capsys):
    env = chaguan.env(name, render_mode="human")
    env.reset(seed=0)
    env.step(first_legal(env))
    assert capsys.readouterr().out.strip() == str(env.game.view(env.game.waiting[0]))


def test_the_scoring_rules_follow_the_first_versions_observation(name):
    limit, first_size, added = {
        "doudizhu": (48, 408, [2, 1, 4, 0]),
        "wenling": (1000, 979, [2, 1, 1, 10, 1]),
    }[name]
    env = chaguan.env(name, rules={"preset": "local", "limit": limit})
    env.reset(seed=0)
    assert env.metadata["name"] == f"{name}_v2"
    assert env.last()[0]["observation"][first_size:].tolist() == added
