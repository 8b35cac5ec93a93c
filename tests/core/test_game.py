"""The contract of `Game`, held against every game."""

import contextlib
import copy
import dataclasses
import itertools
import json
import pickle
from enum import StrEnum

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import chaguan
from chaguan.core.registry import NAMES
from tests.playing import finished, house_rules, positions, rare_positions, seeds, views

pytestmark = pytest.mark.parametrize("name", NAMES)


def midway(name, seed=3):
    return next(itertools.islice(positions(name, seed), 20, None))


@given(seed=seeds, data=st.data())
def test_exactly_the_waiting_seats_have_actions(name, seed, data):
    for game in positions(name, seed, data.draw(house_rules(name))):
        assert list(game.waiting) == [seat for seat in range(4) if game.legal_actions(seat)]
        assert (game.scores is None) == bool(game.waiting)
        assert game.turn == game.view(None).turn
        for seat in game.waiting:
            actions = game.legal_actions(seat)
            assert len(set(actions)) == len(actions)


@given(seed=seeds, data=st.data())
def test_scores_sum_to_zero_under_any_house_rules(name, seed, data):
    scores = finished(name, seed, data.draw(house_rules(name))).scores
    assert [type(score) for score in scores] == [int] * 4
    assert sum(scores) == 0


@given(seed=seeds, stop=st.integers(0, 150), data=st.data())
def test_a_record_replays_to_the_same_game(name, seed, stop, data):
    *_, game = itertools.islice(positions(name, seed, data.draw(house_rules(name))), stop + 1)
    again = chaguan.replay(json.loads(json.dumps(game.record())))
    assert (again.waiting, again.scores) == (game.waiting, game.scores)
    assert again.record() == game.record()
    assert views(again) == views(game)


@settings(max_examples=8)
@given(seed=seeds)
def test_views_are_snapshots_whose_history_only_grows(name, seed):
    earlier = kept = []
    for game in positions(name, seed):
        assert earlier == kept
        now = views(game)
        for before, after in zip(earlier, now, strict=False):
            assert after.history[: len(before.history)] == before.history
        assert [view.legal_actions for view in now] == [
            *(tuple(game.legal_actions(seat)) for seat in range(4)),
            (),
        ]
        earlier, kept = now, pickle.loads(pickle.dumps(now))


def test_a_view_cannot_be_changed(name):
    view = midway(name).view(0)
    with pytest.raises(dataclasses.FrozenInstanceError):
        view.seat = 1
    assert hash(view) == hash(midway(name).view(0))


@pytest.mark.parametrize(
    "duplicate",
    [lambda game: game.copy(), copy.copy, copy.deepcopy, lambda g: pickle.loads(pickle.dumps(g))],
)
def test_a_copy_plays_on_alone(name, duplicate):
    game = midway(name)
    before = game.record(), views(game)
    twin = duplicate(game)
    assert (twin.record(), views(twin)) == before
    while twin.waiting:
        twin.play(twin.waiting[0], twin.legal_actions(twin.waiting[0])[-1])
    assert (game.record(), views(game)) == before


def test_changing_a_record_does_not_change_its_game(name):
    game = midway(name)
    record = game.record()
    for value in record["deal"].values():
        if isinstance(value, list | dict):
            value.clear()
    record["actions"].clear()
    assert game.record() == midway(name).record()


@given(
    seat=st.sampled_from([0, 1, 2, 3, 4, -1, None, "0", 1.5, True]),
    action=st.one_of(
        st.none(),
        st.lists(st.text(), max_size=1),
        st.text(),
        st.from_regex(r"(play|bid|discard|chow|pung|kong) [0-9TJQKABRmpszf]{0,6}", fullmatch=True),
    ),
)
def test_an_action_is_taken_or_refused_with_nothing_changed(name, seat, action):
    game = midway(name)
    before = game.record(), views(game)
    try:
        game.play(seat, action)
    except chaguan.IllegalAction:
        assert (game.record(), views(game)) == before
    else:
        assert len(game.record()["actions"]) == len(before[0]["actions"]) + 1


def test_nothing_can_be_played_once_the_hand_is_over(name):
    with pytest.raises(chaguan.IllegalAction, match="the hand is over"):
        finished(name, 1).play(0, "pass")


@pytest.mark.parametrize("seat", [4, -1, "0", 1.5])
def test_only_real_seats_have_views_and_actions(name, seat):
    game = chaguan.new_game(name, 1)
    with pytest.raises(chaguan.ChaguanError, match="0 to 3"):
        game.view(seat)
    with pytest.raises(chaguan.ChaguanError, match="0 to 3"):
        game.legal_actions(seat)


def test_numpy_integers_serve_as_seats_and_seeds(name):
    game = chaguan.new_game(name, np.int64(5))
    seat = np.int64(game.waiting[0])
    game.play(seat, game.view(seat).legal_actions[0])
    assert json.loads(json.dumps(game.record()))["deal"] == chaguan.new_game(name, 5).deal


def test_any_kind_of_string_serves_as_an_action_and_is_recorded_as_a_plain_one(name):
    game = chaguan.new_game(name, 5)
    for kind in np.str_, lambda text: StrEnum("Action", {"CHOSEN": text}).CHOSEN:
        action = game.legal_actions(seat := game.waiting[0])[0]
        game.play(seat, kind(action))
        assert repr(game.actions[-1][1]) == repr(game.last_action) == repr(action)


def test_the_last_action_is_the_last_of_the_actions(name):
    for game in itertools.chain(positions(name, 3), rare_positions(name)):
        if game.actions:
            assert game.last_action == game.actions[-1][1]


def test_games_and_views_print_readably(name):
    game = midway(name)
    assert repr(game).startswith(f"<{name} game, 20 actions")
    assert "seat 3" in str(game.view(0)).lower()


json_values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(max_size=8),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=6), inner),
    max_leaves=6,
)


@settings(max_examples=200)
@given(value=json_values, data=st.data())
def test_a_damaged_record_raises_only_our_own_error(name, value, data):
    record = midway(name).record()
    holder, key = record, data.draw(st.sampled_from(sorted(record)))
    while isinstance(holder[key], dict | list) and data.draw(st.booleans()):
        holder = holder[key]
        key = data.draw(st.sampled_from(list(holder if isinstance(holder, dict) else range(2))))
    holder[key] = value
    with contextlib.suppress(chaguan.ChaguanError):
        assert chaguan.replay(record).name == name
