import numpy as np

import chaguan
from chaguan.core import rng
from chaguan.wenling.engine import driver
from chaguan.wenling.engine.state import blank_memory, state_in
from chaguan.wenling.rules import WenlingRules


def test_one_state_serves_hand_after_hand_as_new_games_do():
    rules = WenlingRules(nao="always")
    state, legal = state_in(blank_memory(rules)), np.zeros(len(driver.ACTIONS), np.int64)
    for seed in range(5):
        game = chaguan.new_game("wenling", seed, rules=rules)
        driver.start_random(state, rng.generator(seed))
        while (seat := driver.first_waiting(state)) >= 0:
            actions = legal[: driver.list_legal(state, seat, legal)].tolist()
            assert [driver.ACTIONS[action] for action in actions] == game.legal_actions(seat)
            action = actions[-2 if len(actions) > 1 else 0]
            driver.apply(state, seat, action)
            game.play(seat, driver.ACTIONS[action])
        assert tuple(state["scores"]) == game.scores


def test_random_hands_end_with_scores_that_sum_to_zero():
    played = chaguan.simulate("wenling", 40)
    assert played.scores.any()
    assert not played.scores.sum(axis=1).any()


def test_a_match_deals_for_its_own_dealer():
    assert chaguan.Match("wenling", first_dealer=2, seed=1).deal().view(None).dealer == 2
