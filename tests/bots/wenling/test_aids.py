import pytest

from chaguan.bots.wenling.aids import BarredTile, aids
from chaguan.bots.wenling.heuristic.levels import Normal
from chaguan.wenling.analysis.waits import WaitAid
from tests.wenling.arranging import each_position, position


def test_each_discard_shows_its_waits_their_copies_and_their_worth():
    found = aids(position("134m123456789p11122s").view(0))
    by_tile = {discard.tile: discard for discard in found.discards}
    # 20 hu and 8 for the pung of 1s, doubled for holding no wild; a draw adds 2 hu.
    assert by_tile["1m"].waits == (
        WaitAid("2m", unseen=4, claimed=60, drawn=60),
        WaitAid("5m", unseen=4, claimed=60, drawn=60),
        WaitAid("9s", unseen=3, claimed=None, drawn=60),
    )
    assert (by_tile["5p"].shanten, by_tile["5p"].waits) == (1, ())
    assert (found.shanten, found.hint, found.waits) == (0, "discard 1m", ())
    assert (found.hu, found.tai, found.total) == (8, 0, 10)


def test_a_waiting_hand_shows_its_waits_less_the_copies_seen():
    game = position("3m", "12m111222333p44455s", moves="0 discard 3m")
    found = aids(game.view(1))
    assert [(wait.tile, wait.unseen) for wait in found.waits] == [("3m", 3), ("9s", 3)]
    assert (found.hint, found.win_total) == ("win", 500)  # 地胡


def test_a_barred_tile_says_why():
    game = position("3m", "1239m9s", moves="0 discard 3m; 1 chow 123m")
    assert aids(game.view(1)).barred == (
        BarredTile("9s", "wenling_play.errors.wild"),
        BarredTile("3m", "wenling_play.errors.just_chowed"),
    )


def test_other_seats_tiles_change_no_aid():
    hand = "134m123456789p11122s"
    assert aids(position(hand, "2222m5555m").view(0)) == aids(position(hand, "789m").view(0))


@pytest.mark.parametrize("seed", range(8))
def test_aids_serve_every_seat_and_promise_what_the_win_pays(seed):
    promised = {}
    for game in each_position(seed, choose=Normal().choose):
        for seat in range(4):
            found = aids(game.view(seat))
            assert found.hint in (game.legal_actions(seat) or [None])
            promised[seat] = found.win_total or promised.get(seat)
    assert game.scores[game.winner] == 3 * promised[game.winner]
