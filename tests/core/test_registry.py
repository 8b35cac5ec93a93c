import numpy as np
import pytest

import chaguan
from chaguan.core.registry import NAMES
from tests.playing import finished

every_game = pytest.mark.parametrize("name", NAMES)


@every_game
def test_a_seed_fixes_the_deal_and_no_seed_does_not(name):
    def deal(seed):
        return chaguan.new_game(name, seed).deal

    assert deal(7) == deal(7) != deal(8)
    assert deal(None) != deal(None)


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ({"name": "poker"}, "there is no game 'poker'; choose from doudizhu, wenling"),
        ({"name": ["wenling"]}, "there is no game"),
        ({"name": "wenling", "seed": "7"}, "the seed must be a whole number"),
        ({"name": "wenling", "seed": 1, "deal": {}}, "a seed or a deal, not both"),
        ({"name": "wenling", "rules": {"noa": "never"}}, "no house rule 'noa'; choose from nao, "),
        ({"name": "wenling", "rules": {"nao": True}}, "nao cannot be True; choose from dragons, "),
        ({"name": "wenling", "rules": {"pair_hu": 1}}, "pair_hu cannot be 1; choose from false, "),
        ({"name": "doudizhu", "rules": ["huangfan"]}, "rules must be an object"),
    ],
)
def test_a_bad_new_game_says_what_is_wrong(arguments, message):
    with pytest.raises(ValueError, match=message):
        chaguan.new_game(**arguments)


@every_game
def test_a_record_replays_up_to_any_action(name):
    record = finished(name, 2).record()
    assert chaguan.replay(record, upto=5).record()["actions"] == record["actions"][:5]


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"format": 2}, "has format 2, and needs a newer Chaguan"),
        ({"deal": None}, "the deal must be an object"),
        ({"actions": [[0]]}, "must have 2 entries"),
        ({"actions": [[0, "play 3"]]}, "action 1 of the record is illegal"),
    ],
)
def test_a_bad_record_says_what_is_wrong(change, message):
    with pytest.raises(ValueError, match=message):
        chaguan.replay(finished("doudizhu", 1).record() | change)


@every_game
def test_a_simulation_is_the_same_on_any_number_of_threads(name):
    alone, shared = (chaguan.simulate(name, 4_500, seed=3, threads=n) for n in (1, 3))
    assert alone.steps == shared.steps > 4_500 * 50
    assert np.array_equal(alone.scores, shared.scores)
    assert alone.scores.shape == (4_500, 4)
    assert alone.scores.any()
    assert not alone.scores.sum(axis=1).any()
    assert chaguan.simulate(name, 4_500, seed=4).steps != alone.steps
