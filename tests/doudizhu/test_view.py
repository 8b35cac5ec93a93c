import itertools
import random
from collections import Counter

import numpy as np
import pytest
from hypothesis import given, settings
from pydantic import TypeAdapter

import chaguan
from chaguan.doudizhu.cards import DECK, RANKS
from chaguan.doudizhu.engine.driver import fields_of
from chaguan.doudizhu.engine.observation import HIGHEST, LAYOUT, SIZE, observe
from chaguan.doudizhu.view import DoudizhuView
from tests.doudizhu.arranging import (
    ONE_PLAY,
    TWO_SETS,
    after,
    deal,
    go_on,
    ranks,
    with_hidden_cards_swapped,
)
from tests.playing import finished, positions, seeds, views


def observation(game, seat):
    row = np.empty(SIZE, np.int8)
    observe(fields_of(game.memory), seat, row)
    return row


def suited_game(seed):
    return chaguan.Match("doudizhu", seed=seed).deal()


@settings(max_examples=10)
@given(seeds)
def test_the_very_cards_of_two_decks_are_conserved(seed):
    game, chance = suited_game(seed), random.Random(seed)
    while game.waiting:
        game.play(game.waiting[0], chance.choice(game.legal_actions(game.waiting[0])))
        *seated, public = views(game)
        if public.landlord is not None:
            played = [move.cards for move in public.history if move.action.startswith("play")]
            held = [view.hand for view in seated]
            assert Counter(itertools.chain(*played, *held)) == Counter(DECK)
            assert [seat.cards_left for seat in public.seats] == [len(hand) for hand in held]
    assert list(public.bill.hands) == held


@settings(max_examples=10)
@given(seeds)
def test_hidden_cards_change_no_view_and_no_observation(seed):
    chance = random.Random(seed)
    for game in itertools.islice(positions("doudizhu", seed), 0, None, 7):
        if game.waiting:
            seat = chance.randrange(4)
            twin = with_hidden_cards_swapped(game, seat, chance)
            assert (twin.view(seat), twin.view(None)) == (game.view(seat), game.view(None))
            assert (observation(twin, seat) == observation(game, seat)).all()
            assert 0 <= observation(game, seat).min() <= observation(game, seat).max() <= HIGHEST


def test_nobody_else_can_tell_that_baodao_came_up_or_was_declined():
    no_sets = deal("39999T7BB884567TJQK4567T8", kitty="3JQKA2A2")
    choosing, leading = after("bid 3, pass", TWO_SETS), after("bid 3, pass", no_sets)
    assert (choosing.view(0).phase, leading.view(0).phase) == ("baodao", "play")
    assert choosing.view(None) == leading.view(None)
    before = [(choosing.view(seat), list(observation(choosing, seat))) for seat in (1, 2, 3)]
    choosing.play(0, "pass")
    assert [(choosing.view(s), list(observation(choosing, s))) for s in (1, 2, 3)] == before
    assert go_on(choosing, "play 3").view(None) == go_on(leading, "play 3").view(None)


def test_shown_sets_stay_on_view_until_they_are_played():
    game = after("bid 3, pass, baodao play", TWO_SETS)
    assert ranks(game.view(2).seats[0].shown) == "9999999BBRR"
    assert game.view(2).history[-1].cards == game.view(2).seats[0].shown
    assert ranks(go_on(game, "play BBRR").view(2).seats[0].shown) == "9999999"


def test_only_the_landlord_sees_the_kitty_until_the_hand_is_over():
    game = after("bid 3, pass", ONE_PLAY)
    assert [view.kitty and ranks(view.kitty) for view in views(game)] == ["JJQQQKKK", *[None] * 4]
    go_on(game, "play 333444555666777888999TTTJJJQQQKKK")
    assert {ranks(view.kitty) for view in views(game)} == {"JJQQQKKK"}


def test_tanda_opens_the_landlords_hand_to_all():
    game = after("bid 3, tanda, play 333", ONE_PLAY)
    assert {view.seats[0].open_hand for view in views(game)} == {game.view(0).hand}
    assert (game.view(1).unit, game.view(1).to_beat.kind) == (8, "triple")
    seen = observation(game, 1).view(LAYOUT)[0]
    assert "".join(map(str.__mul__, RANKS, seen["open_hand"])) == ranks(game.view(0).hand)
    assert list(seen["cards_left"]) == [25, 25, 25, 30]
    assert list(seen["to_beat_seat"]) == list(seen["landlord"]) == [0, 0, 0, 1]


def test_a_rounds_moves_stay_on_the_table_until_the_next_lead():
    game = after("bid 3, pass, play 333, pass, pass, pass", ONE_PLAY)
    view = game.view(None)
    assert [seat.last.action for seat in view.seats] == ["play 333", "pass", "pass", "pass"]
    assert view.to_beat is None
    seats = go_on(game, "play 4").view(None).seats
    assert [seat.last and seat.last.action for seat in seats] == ["play 4", None, None, None]


def test_the_table_and_the_replay_show_the_very_cards_picked():
    game = go_on(suited_game(1), "pass, bid 3")
    seat = game.waiting[0]
    for card in {card for card in game.view(seat).hand if len(card) == 2}:
        played = go_on(game.copy(), f"play {card}")
        assert played.view(None).history[-1].cards == (card,)
        assert views(chaguan.replay(played.record())) == views(played)
    held = game.view(seat).hand
    missing = next(c for c in DECK if c not in held and c[0] in ranks(held) and len(c) == 2)
    with pytest.raises(chaguan.IllegalAction, match=f"has 0 of {missing}"):
        game.play(seat, f"play {missing}")


def test_a_deal_by_ranks_lets_a_play_name_any_suits():
    game = after("bid 3, pass, play 3♦3♦3", ONE_PLAY)
    assert game.view(1).to_beat.cards[:2] == ("3♦", "3♦")
    assert "3" not in ranks(game.view(0).hand)


def test_a_deal_may_give_only_some_suits():
    dealt = deal("3333")
    dealt["hands"][0] = dealt["hands"][0].replace("3333", "3♠3♠33")
    assert sorted(after("", dealt).view(0).hand[-4:]) == ["3♠", "3♠", "3♣", "3♥"]


def test_a_view_survives_json():
    adapter = TypeAdapter(DoudizhuView)
    for game in after("bid 3, tanda, baodao play, play 3", TWO_SETS), finished("doudizhu", 2):
        for view in views(game):
            assert adapter.validate_json(adapter.dump_json(view)) == view


def test_a_game_prints_what_a_spectator_sees():
    assert str(after("bid 1, pass, pass, pass, play 33344", ONE_PLAY)).splitlines() == [
        "Dou Dizhu as a spectator sees it: play, marked card 3♠",
        "  seat 0: landlord, 28 cards, bid 1, last: play 33344",
        "> seat 1: 25 cards, no bid, bombs left 1",
        "  seat 2: 25 cards, no bid, bombs left 1",
        "  seat 3: 25 cards, no bid, bombs left 1",
        "unit: 1",
    ]


def test_random_deals_put_any_card_anywhere_alike():
    deals = [chaguan.new_game("doudizhu", seed).deal for seed in range(2000)]
    jokers = [sum(d["hands"][seat].count("R") for d in deals) / 4000 for seat in range(4)]
    assert jokers == pytest.approx([25 / 108] * 4, abs=0.025)
    assert sum(d["kitty"].count("3") for d in deals) / 16000 == pytest.approx(8 / 108, abs=0.008)
    assert sum(d["marked"]["card"] in "BR" for d in deals) / 2000 == pytest.approx(
        4 / 108, abs=0.015
    )
    assert min(Counter(d["marked"]["seat"] for d in deals).values()) > 440
