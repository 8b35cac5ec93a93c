import pickle
import random
from collections import Counter

import numpy as np
import pytest
from pydantic import TypeAdapter

import chaguan
from chaguan.wenling.engine import observation
from chaguan.wenling.engine.blanking import memory_of
from chaguan.wenling.engine.explain import held_tiles
from chaguan.wenling.engine.state import state_in
from chaguan.wenling.tiles import NAMES, NUMBERS, SUPPLY
from chaguan.wenling.view import WallBreak, WenlingMeld, WenlingView
from tests.wenling.arranging import each_position, position

EVERY_TILE = Counter(dict(zip(NAMES, SUPPLY, strict=True)))
RULES = [{}, {"nao": "always", "pair_hu": True}, {"nao": "never", "honour_kong_tuitu": True}]


def observed(state, seat):
    out = np.full(observation.SIZE, 9, np.int8)
    observation.observe(state, seat, out)
    return out


def test_a_hand_shows_wilds_first_and_the_drawn_tile_apart():
    view = position("9m1m9s9s123456p1234s12z5m").view(0)
    assert "".join(view.seats[0].hand) == "9s9s1m9m1p2p3p4p5p6p1s2s3s4s1z2z"
    assert view.seats[0].drawn == "5m"
    assert [(seat.hand, seat.tile_count) for seat in view.seats[1:]] == [(None, 16)] * 3
    assert view.wall_break == WallBreak(((2, 3), (1, 1)), seat=0, stacks=7)
    assert (view.wilds, view.nao, view.live, view.late) == (("9s",), False, 62, False)


def test_a_flower_indicator_makes_its_group_wild_and_the_hand_nao():
    view = position("5f7z", indicator="6f", back="1m").view(0)
    assert (view.wilds, view.nao) == (("5f", "7f", "8f"), True)
    assert (view.seats[0].hand[0], view.seats[0].aside) == ("5f", ("7z",))
    assert view.live == 60


def test_a_draw_is_seen_only_by_the_drawer_and_a_bonus_tile_by_all():
    game = position("1m", front="2f", back="7m", moves="0 discard 1m")
    assert list(map(str, game.view(1).history)) == [
        "seat 0: discard 1m",
        "seat 1: draw 2f",
        "seat 1: aside 2f",
        "seat 1: replacement 7m",
    ]
    assert [event.tile for event in game.view(2).history] == ["1m", None, "2f", None]


def test_a_claimed_tile_moves_from_the_discards_into_the_meld():
    game = position("3m", "45m", moves="0 discard 3m")
    assert (game.view(2).seats[0].discards, game.view(2).newest_discard) == (("3m",), 0)
    game.play(1, "chow 345m")
    assert (game.view(2).seats[0].discards, game.view(2).newest_discard) == ((), None)
    assert game.view(2).seats[1].melds == (WenlingMeld("chow", ("3m", "4m", "5m"), 0, "3m"),)


def test_a_concealed_kong_lies_face_down_for_others():
    ones, twos = (position(f"{n}{n}{n}{n}m", back="9m", moves=f"0 kong {n}m") for n in (1, 2))
    assert ones.view(0).seats[0].melds[0].tiles == ("1m",) * 4
    assert ones.view(1) == twos.view(1)
    assert (observed(state_in(ones.memory), 1) == observed(state_in(twos.memory), 1)).all()


def test_a_game_and_a_view_print_readably():
    game = position("3m", "459m", "1f", back="7m", moves="0 discard 3m")
    assert "On offer: 3m from seat 0\nActions: chow 345m, pass" in str(game.view(1))
    game.play(1, "chow 345m")
    assert str(game).splitlines() == [
        "Wenling for a spectator: indicator 9s, 60 live tiles",
        "  Seat 0, East: 16 tiles",
        "> Seat 1, South: 14 tiles | chow 3m4m5m",
        "  Seat 2, West: 16 tiles | aside 1f",
        "  Seat 3, North: 16 tiles",
    ]
    won = position("123456789m111222p33s", moves="0 win")
    assert str(won).endswith("Seat 0 wins: +1500 -500 -500 -500")


def test_games_and_views_survive_pickle_and_json():
    adapter = TypeAdapter(WenlingView)
    for game in each_position(1):
        view = game.view(2)
        assert pickle.loads(pickle.dumps(game)).view(2) == view
        assert pickle.loads(pickle.dumps(view)) == view
        assert adapter.validate_json(adapter.dump_json(view)) == view


def test_tiles_are_conserved_at_every_wild_count():
    wild_counts = set()
    hands = [each_position(seed, RULES[seed % 3]) for seed in range(20)]
    for positions in [*hands, [position("999s1m"), position("999s1m", moves="0 win")]]:
        for game in positions:
            views = [game.view(seat) for seat in range(4)]
            public, own = views[0], [view.seats[view.seat] for view in views]
            tiles = Counter([public.indicator])
            for seat in own:
                tiles.update([*held_tiles(seat), *seat.aside, *seat.discards])
                tiles.update(tile for meld in seat.melds for tile in meld.tiles)
                wild_counts.add(sum(tile in public.wilds for tile in held_tiles(seat)))
            if public.offer and public.offer.kind == "kong":
                tiles[public.offer.tile] += 1
            draws = sum(event.kind in ("draw", "replacement") for event in public.history)
            assert tiles <= EVERY_TILE
            assert tiles.total() == 66 + draws
    assert wild_counts == {0, 1, 2, 3}


@pytest.mark.parametrize("seed", range(6))
def test_an_observation_depends_on_the_view_alone(seed):
    for game in each_position(seed, RULES[seed % 3]):
        for seat in range(4) if game.waiting else ():
            memory = memory_of(game.view(seat))
            seen = observed(state_in(game.memory), seat)
            assert (seen == observed(state_in(memory), seat)).all()
            assert seen.min() >= 0
            assert seen.max() <= observation.HIGHEST


def test_an_observation_counts_seats_from_the_observer():
    game = position("3m", "4569m", moves="0 discard 3m; 1 chow 345m; 1 discard 9m")
    seen = observed(state_in(game.memory), 2).view(observation.LAYOUT)[0]
    assert seen["chows"][3, NUMBERS["3m"]] == seen["discards"][2, NUMBERS["3m"]] == 1
    assert seen["discard_ages"][3, NUMBERS["9m"]] == 1
    assert seen["unseen"][NUMBERS["3m"]] == 3
    assert seen["hand"].sum() + seen["wilds"] == 17
    assert seen["wind"].tolist() == [0, 0, 1, 0]


@pytest.mark.parametrize("seed", range(20))
def test_exchanging_two_hidden_tiles_changes_no_view(seed):
    *_, game = each_position(seed)
    record, chance = game.record(), random.Random(seed)
    upto = chance.randrange(len(record["actions"]) // 2 + 1)
    game = chaguan.replay(record, upto)
    wall = [record["deal"]["wall"][at : at + 2] for at in range(0, 288, 2)]
    views, compared = [game.view(seat) for seat in range(4)], 0
    for _ in range(12):
        first, second = chance.sample(range(144), 2)
        other = wall.copy()
        other[first], other[second] = wall[second], wall[first]
        try:
            twin = chaguan.replay(
                {**record, "deal": {**record["deal"], "wall": "".join(other)}}, upto
            )
        except chaguan.ChaguanError:
            continue  # the moves no longer fit
        if twin.view(None) == game.view(None):
            changed = [twin.view(seat) != views[seat] for seat in range(4)]
            assert sum(changed) <= 2, "only the two seats that hold the tiles may notice"
            compared += 1
    assert compared
