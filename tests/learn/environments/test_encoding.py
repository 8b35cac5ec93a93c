import json

import numpy as np
import pytest
from pydantic import TypeAdapter

import chaguan
from chaguan.core.registry import NAMES

pytestmark = pytest.mark.parametrize("name", NAMES)


def as_json(view):
    return json.loads(TypeAdapter(type(view)).dump_json(view))


def positions(name, seeds):
    """The environment at every decision of random hands, and at their ends."""
    for seed in seeds:
        env = chaguan.env(name, rules={"preset": "local"} if seed % 2 else None)
        env.reset(seed)
        chance = np.random.default_rng(seed)
        while env.game.waiting:
            yield env
            env.step(chance.choice(np.flatnonzero(env.last()[0]["action_mask"])))
        yield env


def same(ours, theirs):
    return {key: (each.dtype, each.tobytes()) for key, each in ours.items()} == {
        key: (each.dtype, each.tobytes()) for key, each in theirs.items()
    }


def test_every_seats_view_gives_what_the_environment_gives_it(name):
    for env in positions(name, range(40)):
        for seat, agent in enumerate(env.possible_agents):
            assert same(chaguan.encode(env.game.view(seat)), env.observe(agent))
    assert chaguan.action_names(name) == env.actions


def test_so_does_its_json(name):
    for env in positions(name, range(2)):
        for seat in env.game.waiting or range(4):
            assert same(chaguan.encode(as_json(env.game.view(seat))), env.observe(f"seat_{seat}"))


def test_the_mask_holds_only_what_the_view_offers(name):
    game = chaguan.new_game(name, 2)
    view = game.view(game.waiting[0])
    mask = chaguan.encode(view.restricted_to(view.legal_actions[1:2]))["action_mask"]
    assert [chaguan.action_names(name)[n] for n in np.flatnonzero(mask)] == [view.legal_actions[1]]


def test_what_is_no_seats_view_is_refused(name):
    game = chaguan.new_game(name, 2)
    other = as_json(game.view(game.waiting[0])) | {"seats": []}
    for wrong in game, game.view(None), None, {}, {"game": name}, other:
        with pytest.raises(chaguan.ChaguanError):
            chaguan.encode(wrong)
