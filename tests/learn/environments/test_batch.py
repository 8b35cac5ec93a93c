import multiprocessing
import pickle

import numpy as np
import pytest

import chaguan
from chaguan.core.registry import NAMES
from tests.learn.environments.test_aec import RULES

pytestmark = pytest.mark.parametrize("name", NAMES)


def test_a_batch_agrees_with_single_environments_step_for_step(name):
    batch = chaguan.BatchEnv(name, 6, rules=RULES[name])
    singles = [chaguan.env(name, rules=RULES[name]) for _ in range(batch.games)]
    step, hands = batch.reset(seed=11), 0
    for row, env in enumerate(singles):
        env.reset(seed=11 + row)
    for _ in range(500):
        for row, env in enumerate(singles):
            seen = env.last()[0]
            assert env.agent_selection == f"seat_{step.seat[row]}"
            assert np.array_equal(seen["observation"], step.observation[row])
            assert np.array_equal(seen["action_mask"], step.action_mask[row])
        step = batch.step(actions := batch.sample())
        for row, env in enumerate(singles):
            env.step(actions[row])
            assert list(env.rewards.values()) == step.rewards[row].tolist()
            assert env.terminations["seat_0"] == step.done[row]
            if step.done[row]:
                env.reset()
                assert env.game.deal == chaguan.new_game(name, batch.seeds[row]).deal
                hands += 1
    assert hands >= 12


@pytest.mark.parametrize(("games", "opponents"), [(1_601, None), (401, "easy"), (401, "random")])
def test_threads_change_nothing(name, games, opponents):
    def after_some_steps(threads):
        batch = chaguan.BatchEnv(name, games, opponents, threads=threads)
        batch.reset(seed=2)
        return [batch.step(batch.sample()) for _ in range(20)][-1]

    for alone, shared in zip(after_some_steps(1), after_some_steps(3), strict=True):
        assert np.array_equal(alone, shared)


def test_one_illegal_action_stops_the_whole_step(name):
    batch, twin = chaguan.BatchEnv(name, 3), chaguan.BatchEnv(name, 3)
    first, _ = batch.reset(seed=0), twin.reset(seed=0)
    actions, masked = batch.sample(), first.action_mask[2].argmin()
    first.action_mask[:] = 1  # the caller's arrays are its own
    for wrong in (masked, -1, 2**40):
        with pytest.raises(chaguan.IllegalAction, match="not legal in game 2"):
            batch.step([*actions[:2], wrong])
    assert np.array_equal(batch.step(actions).observation, twin.step(actions).observation)


@pytest.mark.parametrize("actions", [[0], [[0, 0]], [0.0, 0.0], None, ["pass", "pass"]])
def test_actions_must_be_one_number_a_game(name, actions):
    batch = chaguan.BatchEnv(name, 2)
    with pytest.raises(ValueError, match=r"call reset\(\) first"):
        batch.step([0, 0])
    batch.reset()
    with pytest.raises(ValueError, match="actions must be 2 whole numbers"):
        batch.step(actions)


def test_a_batch_can_go_to_another_process(name):
    batch = chaguan.BatchEnv(name, 3)
    batch.reset(seed=0)
    twin = pickle.loads(pickle.dumps(batch))
    assert np.array_equal(batch.step(batch.sample())[0], twin.step(twin.sample())[0])


@pytest.mark.filterwarnings("ignore:.*multi-threaded, use of fork")
def test_a_batch_that_has_used_threads_goes_on_in_a_forked_child(name):
    batch = chaguan.BatchEnv(name, 1_024, threads=2)
    batch.reset(seed=0)
    actions = batch.sample()
    fork = multiprocessing.get_context("fork")
    answers = fork.Queue()
    child = fork.Process(target=lambda: answers.put(batch.step(actions).seat), daemon=True)
    child.start()
    assert np.array_equal(answers.get(timeout=120), batch.step(actions).seat)
    child.join()


@pytest.mark.parametrize("opponents", ["normal", "random", "greedy"])  # the last is in Python
def test_opponents_play_as_the_bots_do_from_their_own_views(name, opponents):
    batch = chaguan.BatchEnv(name, 6, opponents, rules=RULES[name])
    singles = [chaguan.gym_env(name, opponents, RULES[name]) for _ in range(batch.games)]
    step, hands = batch.reset(seed=1), 0
    seen = [env.reset(seed=1 + row)[0] for row, env in enumerate(singles)]
    assert not step.done.any()
    assert not step.rewards.any()
    for _ in range(150):
        assert not step.seat.any()
        assert np.array_equal(step.observation, seen)
        assert np.array_equal(step.action_mask, [env.action_masks() for env in singles])
        step = batch.step(actions := batch.sample())
        for row, env in enumerate(singles):
            seen[row], _, ended, _, _ = env.step(actions[row])
            assert ended == step.done[row]
            assert tuple(step.rewards[row]) == (env.game.scores or (0, 0, 0, 0))
            if ended:
                seen[row], hands = env.reset()[0], hands + 1
                assert env.game.deal == chaguan.new_game(name, batch.seeds[row]).deal
    assert hands >= 12


def test_the_expert_can_be_the_opponent_and_a_wrong_name_is_refused_at_once(name):
    batch = chaguan.BatchEnv(name, 1, opponents="expert")
    batch.reset(seed=0)
    assert batch.step(batch.sample()).action_mask.any()
    with pytest.raises(chaguan.ChaguanError, match="there is no bot 'master'"):
        chaguan.BatchEnv(name, 1, opponents="master")
