import numpy as np
import pytest

import chaguan
from chaguan.core.game import Opening
from chaguan.wenling.engine.actions import ACTIONS
from chaguan.wenling.game import Wenling
from chaguan.wenling.rules import WenlingRules
from tests.wenling.arranging import arrange, each_position, position

ON_TURN = {"hands": ["9s13m"]}
OFFERED = {"hands": ["3m", "1239m9s", "45m", "33m"], "moves": "0 discard 3m"}
CHOWED = {**OFFERED, "moves": "0 discard 3m; 3 pass; 1 chow 123m"}
ANSWERED = {**OFFERED, "moves": "0 discard 3m; 1 chow 123m"}
ROBBING = {
    "hands": ["3m", "", "24m777888999p11122s", "339m"],
    "front": "7m7m7m3m",
    "moves": "0 discard 3m; 2 pass; 3 pung 3m; 3 discard 9m; 0 discard 7m; 1 discard 7m;"
    " 2 discard 7m; 3 kong 3m",
}
TWO_WILDS_LEFT = {
    "hands": ["1111p2222p3333p4444p9m", "", "", "5m"],
    "back": "55m99s",
    "front": "777m",
    "moves": "0 kong 1p; 0 kong 2p; 0 kong 3p; 0 kong 4p; 0 discard 9m; 1 discard 7m;"
    " 0 pass; 2 discard 7m; 0 pass; 3 discard 5m",
}


@pytest.mark.parametrize(
    ("setting", "seat", "action", "reason"),
    [
        (ON_TURN, 1, "discard 1m", "NOT_YOUR_TURN"),
        (ON_TURN, 4, "discard 1m", "NO_SUCH_SEAT"),
        (ON_TURN, False, "discard 1m", "NO_SUCH_SEAT"),
        (ON_TURN, 0, "throw 1m", "UNKNOWN_ACTION"),
        (ON_TURN, 0, ["win"], "UNKNOWN_ACTION"),
        (ON_TURN, 0, "discard 8z", "NO_SUCH_TILE"),
        (ON_TURN, 0, "discard 13m", "ONE_KIND"),
        (ON_TURN, 0, "discard 1f", "FLOWER"),
        (ON_TURN, 0, "chow 124m", "NOT_A_RUN"),
        (ON_TURN, 0, "discard 2m", "NOT_HELD"),
        (ON_TURN, 0, "discard 9s", "WILD"),
        (ON_TURN, 0, "pass", "NOTHING_ON_OFFER"),
        (ON_TURN, 0, "win", "NOT_COMPLETE"),
        (ON_TURN, 0, "kong 1m", "NO_KONG"),
        ({"hands": ["999s1m"]}, 0, "discard 1m", "MUST_WIN"),
        ({"hands": ["999s1m"], "moves": "0 win"}, 0, "win", "HAND_OVER"),
        (OFFERED, 0, "pung 3m", "NOT_YOUR_TURN"),
        (OFFERED, 2, "pass", "NOT_YOUR_TURN"),
        (OFFERED, 1, "discard 9m", "CLAIM_OR_PASS"),
        (OFFERED, 1, "win", "NOT_COMPLETE"),
        (OFFERED, 1, "pung 9m", "OTHER_TILE"),
        (OFFERED, 1, "pung 3m", "LACKS_TILES"),
        (OFFERED, 2, "chow 345m", "NOT_NEXT"),
        ({**OFFERED, "indicator": "4m"}, 1, "chow 234m", "WILD"),
        (ANSWERED, 1, "pass", "ALREADY_ANSWERED"),
        (CHOWED, 1, "discard 3m", "JUST_CHOWED"),
        (CHOWED, 1, "win", "ONLY_DISCARD"),
        (ROBBING, 2, "chow 234m", "ROB_ONLY"),
        (TWO_WILDS_LEFT, 0, "pung 5m", "NO_DISCARD_LEFT"),
    ],
)
def test_an_illegal_action_says_why_and_changes_nothing(setting, seat, action, reason):
    game = position(*setting["hands"], **{k: v for k, v in setting.items() if k != "hands"})
    before = game.record(), [game.view(viewer) for viewer in range(4)]
    with pytest.raises(chaguan.IllegalAction) as refused:
        game.play(seat, action)
    assert refused.value.reason.name == reason
    assert str(refused.value)
    assert (game.record(), [game.view(viewer) for viewer in range(4)]) == before


def reasons_against(game, seat, verb):
    for action in (action for action in ACTIONS if action.startswith(verb)):
        with pytest.raises(chaguan.IllegalAction) as refused:
            game.play(seat, action)
        yield refused.value.reason.name


def test_with_no_live_tile_left_nothing_is_melded():
    bot, reasons = chaguan.new_bot("wenling"), set()

    def never_winning(view):
        others = tuple(action for action in view.legal_actions if action != "win")
        return bot.choose(view.restricted_to(others or ("win",)))

    for seed in range(4):
        for game in each_position(seed, choose=never_winning):
            if game.waiting and game.view(None).live == 0:
                reasons.update(reasons_against(game, game.waiting[0], ("chow", "pung", "kong")))
    assert {"NO_REPLACEMENT", "LAST_DISCARD"} <= reasons


@pytest.mark.parametrize(
    "spelling", ["chow 321m", "chow 3m 1m 2m", " Chow  123M ", "chow 一二三万", "chow123m"]
)
def test_an_action_may_be_spelt_freely_and_is_recorded_plainly(spelling):
    game = position("3m", "12m", moves="0 discard 3m")
    game.play(np.int64(1), spelling)
    assert game.record()["actions"][-1] == [1, "chow 123m"]


def test_a_pung_may_name_all_its_tiles():
    game = position("3m", "33m", moves="0 discard 3m; 1 pung 333m")
    assert game.actions[-1] == (1, "pung 3m")


def test_a_wall_may_be_spelt_freely():
    deal = arrange()
    spaced = " ".join(deal["wall"][at : at + 2] for at in range(0, 288, 2)).upper()
    assert chaguan.new_game("wenling", deal={**deal, "wall": spaced}).deal == deal


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ({"dealer": 4}, "the dealer must be a whole number from 0 to 3"),
        ({"dice": [[1, 2]]}, "the dice must have 2 entries"),
        ({"dice": [[1, 2], [0, 7]]}, "a die must be a whole number from 1 to 6"),
        ({"wall": 5}, "the wall must be text"),
        ({"wall": "123m"}, "144 tiles, not 3"),
        ({"wall": arrange()["wall"] + "1m"}, "144 tiles, not 145"),
        ({"wall": arrange()["wall"].replace("1m", "2m", 1)}, "4 of 1m, not 3"),
    ],
)
def test_a_malformed_deal_is_refused(change, message):
    with pytest.raises(ValueError, match=message):
        chaguan.new_game("wenling", deal={**arrange(), **change})


@pytest.mark.parametrize(
    ("winner", "stays_on_draw", "next_dealer"),
    [(3, False, 3), (1, True, 0), (None, False, 0), (None, True, 3)],
)
def test_the_dealer_stays_only_by_winning_or_by_house_rule(winner, stays_on_draw, next_dealer):
    rules = WenlingRules(dealer_stays_on_draw=stays_on_draw)
    assert Wenling.next_opening(Opening(3), winner, rules) == Opening(next_dealer)
