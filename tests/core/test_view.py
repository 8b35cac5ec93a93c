"""What holds for the views of every game: no secret in them, and a way back to a whole game."""

import copy
import dataclasses
import gc
import pickle
import random
from contextlib import suppress
from itertools import islice

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pydantic import TypeAdapter

import chaguan
from chaguan import ChaguanError, IllegalAction
from chaguan.bots import roster
from chaguan.core.registry import NAMES
from chaguan.wenling.engine.state import state_in
from tests.doudizhu.arranging import TWO_SETS, after, deal, go_on
from tests.playing import finished, house_rules, positions, rare_positions, seeds, views
from tests.wenling.arranging import position

VIEWERS = (0, 1, 2, 3, None)

every_game = pytest.mark.parametrize("name", NAMES)


def pickled(game, seat):
    return pickle.dumps(game.view(seat))


def through_json(view):
    adapter = TypeAdapter(type(view))
    return adapter.validate_json(adapter.dump_json(view))


def twins_compared(game, chance):
    """Deal what each viewer cannot see anew. Where the fields then agree, so must every byte."""
    compared = 0
    for seat in VIEWERS:
        with suppress(IllegalAction):
            twin = type(game).guess(game.view(seat), chance)
            if twin.view(seat).as_dict() == game.view(seat).as_dict():
                assert pickled(twin, seat) == pickled(game, seat)
                compared += twin.deal != game.deal
    return compared


@every_game
@settings(max_examples=4)
@given(seed=seeds, data=st.data())
def test_games_that_differ_only_in_secrets_pickle_the_same_view(name, seed, data):
    hand, chance = positions(name, seed, data.draw(house_rules(name))), random.Random(seed)
    counts = [twins_compared(game, chance) for game in hand]
    assert sum(counts) > 3 * len(counts)


@every_game
def test_so_do_the_rare_hands(name):
    chance = random.Random(0)
    counts = [twins_compared(game, chance) for game in rare_positions(name)]
    assert sum(counts) > 3 * len(counts)


def test_no_byte_tells_that_baodao_came_up_or_was_declined():
    no_sets = deal("39999T7BB884567TJQK4567T8", kitty="3JQKA2A2")
    choosing, leading = after("bid 3, pass", TWO_SETS), after("bid 3, pass", no_sets)
    assert pickled(choosing, None) == pickled(leading, None)
    before = [pickled(choosing, seat) for seat in VIEWERS[1:]]
    assert [pickled(go_on(choosing.copy(), "pass"), seat) for seat in VIEWERS[1:]] == before


def test_no_byte_tells_who_else_is_asked_or_what_they_answered():
    alone = position("3m", "45m", moves="0 discard 3m")
    contested = position("3m", "45m", "33m", moves="0 discard 3m")
    answered = position("3m", "45m", "33m", moves="0 discard 3m; 2 pass")
    assert (alone.waiting, contested.waiting, answered.waiting) == ((1,), (1, 2), (1,))
    assert len({pickled(game, None) for game in (alone, contested, answered)}) == 1
    for seat in 0, 1, 3:
        assert pickled(contested, seat) == pickled(answered, seat)


def test_no_byte_tells_the_kind_of_a_concealed_kong():
    ones, twos = (position(f"{n}{n}{n}{n}m", back="9m", moves=f"0 kong {n}m") for n in (1, 2))
    assert [pickled(ones, seat) == pickled(twos, seat) for seat in VIEWERS] == [False, *[True] * 4]


def test_no_byte_comes_from_the_wall_or_from_where_scoring_works():
    for game in positions("wenling", 4):
        before, twin = [pickled(game, seat) for seat in VIEWERS], game.copy()
        state = state_in(twin.memory)
        state["wall"] = 7
        for name in "totals", "reading", "tally", "trial", "gains", "loans":
            state["table"][name] = np.ones_like(state["table"][name])
        assert [pickled(twin, seat) for seat in VIEWERS] == before


@every_game
def test_no_byte_comes_from_the_view_that_was_made_before(name):
    for game in positions(name, 2):
        alone = [pickled(game.copy(), seat) for seat in VIEWERS]
        assert [pickled(game, seat) for seat in VIEWERS] == alone


@every_game
def test_a_view_keeps_nothing_of_its_game(name):
    view = chaguan.new_game(name, 1).view(0)
    assert view.seats
    pending = [view]
    while pending:
        held = pending.pop()
        assert not isinstance(held, chaguan.Game | np.ndarray | np.void | memoryview)
        if not callable(held):  # its class and its decoder are the same for all views
            pending += gc.get_referents(held)


@every_game
def test_a_view_is_the_same_whether_or_not_it_was_read(name):
    game = finished(name, 3)
    read = game.view(1)
    assert str(read)
    assert pickle.dumps(read) == pickled(game, 1)
    assert dataclasses.asdict(game.view(1)) == dataclasses.asdict(read)
    for same in copy.deepcopy(game.view(1)), dataclasses.replace(game.view(1)), through_json(read):
        assert pickle.loads(pickle.dumps(same)) == same == read
        assert (hash(same), repr(same)) == (hash(game.view(1)), repr(game.view(1)))
    assert not hasattr(game.view(1), "wall")


@every_game
def test_the_fields_can_leave_out_the_start_of_the_history(name):
    for game in islice(positions(name, 3), 0, None, 7):
        for view in views(game):
            whole, length = view.as_dict(), len(view.history)
            for start in 0, length // 2, length, length + 1:
                tail = whole | {"history": view.history[start:]}
                assert view.as_dict(history_from=start) == tail
                assert dataclasses.replace(view).as_dict(history_from=start) == tail


@every_game
def test_a_restricted_view_offers_fewer_actions_and_no_others(name):
    game = chaguan.new_game(name, 4)
    view = game.view(game.waiting[0])
    two = view.restricted_to(view.legal_actions[-2:])
    assert two == dataclasses.replace(view, legal_actions=view.legal_actions[-2:])
    assert chaguan.new_bot(name, "normal").choose(two) in two.legal_actions
    with pytest.raises(ChaguanError, match="no hand could give"):
        two.restricted_to(view.legal_actions)


@every_game
def test_a_view_from_a_hall_is_restricted_as_the_engines_is(name):
    for game in rare_positions(name):
        for view in map(game.view, game.waiting):
            sent = dataclasses.replace(view)
            for actions in view.legal_actions[:1], view.legal_actions[:0:-1]:
                assert sent.restricted_to(actions) == view.restricted_to(actions)


def decisions(name):
    """Of hands dealt by the library and by a match, which gives suits, and of the rare hands."""
    yield from positions(name, 4)
    game, chance = chaguan.Match(name, seed=2).deal(), random.Random(2)
    while game.waiting:
        yield game
        game.play(seat := game.waiting[-1], chance.choice(game.legal_actions(seat)))
    yield game
    yield from rare_positions(name)


@every_game
def test_a_determinized_game_gives_the_view_and_is_a_real_hand(name):
    chance = random.Random(0)
    for game in decisions(name):
        for seat in game.waiting or VIEWERS:
            twin = chaguan.determinize(game.view(seat), chance)
            assert twin.view(seat) == chaguan.replay(twin.record()).view(seat) == game.view(seat)


@every_game
def test_determinize_repeats_for_a_seed_and_deals_anew_for_another(name):
    game = chaguan.replay(finished(name, 4).record(), 20)
    view = game.view(game.waiting[0])
    first, again, other = (chaguan.determinize(view, seed).deal for seed in (1, 1, 2))
    assert first == again != other != game.deal


def test_an_unseen_card_is_as_likely_in_any_unseen_place():
    game, chance = after("bid 3, pass, pass, play 3", TWO_SETS), random.Random(0)
    unseen = 8 - sum(card[0] == "A" for card in game.view(1).hand)
    twins = [chaguan.determinize(game.view(1), chance) for _ in range(300)]
    for seat, size in (0, 32), (2, 25), (3, 25):
        aces = sum(card[0] == "A" for twin in twins for card in twin.view(seat).hand)
        assert aces / len(twins) == pytest.approx(unseen * size / 82, abs=0.2)


@every_game
def test_only_a_view_with_a_decision_or_an_ending_is_determinized(name):
    with pytest.raises(ChaguanError) as refused:
        chaguan.determinize(chaguan.new_game(name, 1).view(None))
    assert refused.value.reason.name == "NOT_YOUR_TURN"
    for no_view in {"game": name}, name, chaguan.new_game(name, 1):
        with pytest.raises(ChaguanError, match="this is for a view"):
            chaguan.determinize(no_view)


@every_game
def test_bots_and_aids_answer_a_view_from_json_as_they_do_the_engines(name):
    bot, aids = chaguan.new_bot(name, "easy"), roster(name).aids
    for number, game in enumerate(decisions(name)):
        if number % 9 == 0 and game.waiting:
            view = game.view(game.waiting[0])
            assert bot.choose(through_json(view)) == bot.choose(view)
            assert aids(through_json(view), None) == aids(view, None)
    assert aids(through_json(views(game)[0]), None) == aids(views(game)[0], None)
