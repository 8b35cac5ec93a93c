import pytest

import chaguan
from chaguan.core.errors import Fault
from chaguan.doudizhu.refusals import Refusal
from tests.doudizhu.arranging import TWO_SETS, after, deal, go_on

BOMBS = deal("34567TTTT88BR22", "555566667777KK3", kitty="33JJQQAA")
LEAD = "bid 3, pass"
ROUND = "pass, pass, pass"


@pytest.mark.parametrize(
    ("dealt", "script", "action", "reason"),
    [
        (BOMBS, "", "play 3", Refusal.STILL_BIDDING),
        (BOMBS, "", "tanda", Refusal.STILL_BIDDING),
        (BOMBS, "", "bid 4", Fault.UNKNOWN_ACTION),
        (BOMBS, "bid 2", "bid 2", Refusal.BID_TOO_LOW),
        (BOMBS, "bid 3", "play 3", Refusal.TANDA_FIRST),
        (BOMBS, LEAD, "bid 3", Refusal.BIDDING_OVER),
        (BOMBS, LEAD, "tanda", Refusal.NO_TANDA),
        (BOMBS, LEAD, "baodao play", Refusal.NO_BAODAO),
        (BOMBS, LEAD, "pass", Refusal.MUST_LEAD),
        (BOMBS, LEAD, "play", Refusal.NO_CARDS),
        (BOMBS, LEAD, "play 3X", Refusal.NOT_A_CARD),
        (BOMBS, LEAD, "play " + "3" * 40, Refusal.NOT_HELD),
        (BOMBS, LEAD, "play 3456", Refusal.NOT_A_PLAY),
        (BOMBS, LEAD, "play TTT3", Refusal.TRIPLE_WITH_SINGLE),
        (BOMBS, LEAD, "play TTTT88", Refusal.FOUR_WITH_MORE),
        (BOMBS, LEAD, "play BR", Refusal.MIXED_JOKERS),
        (BOMBS, f"{LEAD}, play 88", "play K", Refusal.WRONG_SHAPE),
        (BOMBS, f"{LEAD}, play 88", "play 77", Refusal.TOO_LOW),
        (BOMBS, f"{LEAD}, play TTTT", "play 7777", Refusal.TOO_LOW),
        (BOMBS, f"{LEAD}, play TTTT", "play KK", Refusal.NEEDS_BOMB),
        (TWO_SETS, LEAD, "play 3", Refusal.BAODAO_FIRST),
        (TWO_SETS, f"{LEAD}, baodao play", "play 9", Refusal.SET_IS_LOCKED),
        (TWO_SETS, f"{LEAD}, baodao play", "play 9999", Refusal.SET_IS_LOCKED),
        (TWO_SETS, f"{LEAD}, baodao play", "play RR", Refusal.SET_IS_LOCKED),
    ],
)
def test_an_illegal_action_says_why_and_changes_nothing(dealt, script, action, reason):
    game = after(script, dealt)
    before = game.record(), game.view(game.waiting[0])
    with pytest.raises(chaguan.IllegalAction) as refusal:
        game.play(game.waiting[0], action)
    assert refusal.value.reason is reason
    assert str(refusal.value)
    assert (game.record(), game.view(game.waiting[0])) == before


def test_a_farmer_who_passed_has_one_bomb_and_may_still_play_the_cards_otherwise():
    game = after(f"bid 2, pass, pass, pass, play 3, play 5555, {ROUND}", BOMBS)
    with pytest.raises(chaguan.IllegalAction, match="may play only one bomb"):
        game.play(1, "play 6666")
    assert "play 666777" in game.legal_actions(1)


def test_a_farmer_who_bid_two_has_two_bombs():
    game = after("pass, bid 2, bid 3", BOMBS)
    go_on(game, f"{game.legal_actions(2)[0]}, pass, pass, play 5555, {ROUND}, play 6666, {ROUND}")
    with pytest.raises(chaguan.IllegalAction, match="only two bombs"):
        game.play(1, "play 7777")


def test_a_declined_set_is_not_locked_and_a_shown_one_goes_whole():
    assert "play 9999" in after(f"{LEAD}, pass", TWO_SETS).legal_actions(0)
    shown = after(f"{LEAD}, baodao play", TWO_SETS).legal_actions(0)
    assert [a for a in shown if set(a) & set("9BR")] == ["play 9999999", "play BBRR"]


def test_a_seat_out_of_turn_is_told_only_that():
    with pytest.raises(chaguan.IllegalAction, match="seat 1 has no decision"):
        after(LEAD, TWO_SETS).play(1, "baodao play")


PLAIN = deal()


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"hands": [PLAIN["hands"][0] + "3", *PLAIN["hands"][1:]]}, "seat 0 must be dealt 25"),
        ({"kitty": "3"}, "8 cards, not 1"),
        ({"kitty": "R" * 8}, "of R, but two decks have 2"),
        ({"marked": {"seat": 0, "card": "33"}}, "one card, not 2"),
        ({"marked": {"seat": 4, "card": "3"}}, "from 0 to 3"),
    ],
)
def test_a_malformed_deal_says_what_is_wrong(change, words):
    with pytest.raises(chaguan.ChaguanError, match=words):
        chaguan.new_game("doudizhu", deal={**PLAIN, **change})


def test_the_marked_card_must_be_in_its_holders_hand():
    with pytest.raises(chaguan.ChaguanError, match="seat 0 was not dealt the marked card R"):
        after("", deal("", "RR", marked="R"))


def test_a_deal_holds_no_suited_card_more_than_twice():
    dealt = deal("333")
    dealt["hands"][0] = dealt["hands"][0].replace("333", "3♥3♥3♥")
    with pytest.raises(chaguan.ChaguanError, match="3 of 3♥"):
        after("", dealt)
