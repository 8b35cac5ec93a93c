"""Bidding, declaring and scoring."""

import pytest

import chaguan
from chaguan.doudizhu import score
from chaguan.doudizhu.refusals import Refusal
from tests.doudizhu.arranging import ONE_PLAY, TWO_SETS, after, deal, go_on

ALL_PASS = "pass, pass, pass, pass"
THE_PLANE = "play 333444555666777888999TTTJJJQQQKKK"


def lines(bill):
    return [str(line) for line in bill.lines]


def test_each_seat_speaks_once_and_must_outbid():
    game = after("bid 1, pass", deal())
    assert game.legal_actions(2) == ("pass", "bid 2", "bid 3")
    assert go_on(game, "bid 2, pass").view(0).landlord == 2


def test_a_farmers_bid_sets_its_bomb_limit():
    def limits(script):
        return [seat.bombs_left for seat in after(script, deal()).view(None).seats]

    assert limits("pass, bid 1, bid 2, bid 3") == [1, 1, 2, None]
    assert limits("pass, bid 3") == [1, None, None, None]


def test_when_all_pass_the_first_speaker_is_the_landlord_at_one():
    game = after(f"{ALL_PASS}, {THE_PLANE}", ONE_PLAY)
    assert (game.winner, game.scores) == (0, (3, -1, -1, -1))


def test_under_huangfan_all_passing_voids_the_hand_and_doubles_the_next_stake_once():
    match = chaguan.Match("doudizhu", stake=5, rules={"huangfan": True}, seed=1)
    for _ in range(2):
        game = go_on(match.deal(), ALL_PASS)
        assert (game.winner, game.scores) == (None, (0, 0, 0, 0))
        assert str(game.view(0).bill) == "all passed: no score"
        match.settle(game)
        assert match.stake == 10
    match.settle(after(f"bid 3, pass, {THE_PLANE}", ONE_PLAY))
    assert (match.totals, match.stake) == ((120, -40, -40, -40), 5)


def test_only_a_first_speaker_who_bids_three_is_offered_tanda():
    assert after("bid 3", deal()).legal_actions(0) == ("pass", "tanda")
    assert after("pass, bid 3", deal()).view(1).phase == "play"


def test_the_worked_example_pays_the_landlord_96():
    game = after("bid 3, tanda, baodao collect", {**TWO_SETS, "marked": {"seat": 0, "card": "R"}})
    bill = game.view(None).bill
    assert lines(bill) == ["bid ×3", "mingwang ×2", "touliao ×4/3", "tanda ×2", "baodao_collect ×2"]
    assert (bill.unit, bill.scores) == (32, (96, -32, -32, -32))
    facts = {"mingwang": True, "touliao": True, "tanda": True, "baodao": "collect", "sets": 2}
    entered = score({"result": "landlord", "landlord": 0, "bid": 3, **facts})
    assert (entered.lines, entered.scores) == (bill.lines, bill.scores)


@pytest.mark.parametrize(
    ("facts", "landlord_gains"),
    [
        ({"result": "landlord"}, 9),
        ({"result": "landlord", "touliao": True}, 12),
        ({"result": "farmers", "touliao": True}, -9),
        ({"result": "farmers", "touliao": True, "rules": {"touliao_on_loss": True}}, -12),
        ({"result": "farmers", "baodao": "play", "sets": 3}, -18),
        ({"result": "farmers", "baodao": "play", "rules": {"baodao_loss_free": True}}, 0),
        ({"result": "landlord", "baodao": "collect"}, 9),
        ({"result": "landlord", "big_bombs": 2}, 9),
        ({"result": "landlord", "big_bombs": 2, "rules": {"big_bombs_double": True}}, 36),
        ({"result": "void", "rules": {"huangfan": True}}, 0),
    ],
)
def test_facts_from_a_real_table_give_the_bill(facts, landlord_gains):
    each = -landlord_gains // 3
    assert score({"landlord": 3, "bid": 3, **facts}).scores == (each, each, each, landlord_gains)


@pytest.mark.parametrize(
    ("facts", "reason"),
    [
        ({"result": "draw"}, Refusal.NOT_A_CHOICE),
        ({"result": "void"}, Refusal.VOID_NEEDS_HUANGFAN),
        ({"result": "void", "big_bombs": 1, "rules": {"huangfan": True}}, Refusal.VOID_WITH_PLAY),
        ({"touliao": True}, Refusal.TOULIAO_NEEDS_THREE),
        ({"tanda": True}, Refusal.TANDA_NEEDS_TOULIAO),
        ({"sets": 1}, Refusal.SETS_NEED_BAODAO),
        ({"baodao": "collect", "result": "farmers"}, Refusal.COLLECT_ENDS_HAND),
        ({"baodao": "play", "rules": {"big_bombs_double": True}}, Refusal.SETS_ARE_BIG_BOMBS),
    ],
)
def test_impossible_facts_are_refused(facts, reason):
    with pytest.raises(chaguan.ChaguanError) as refusal:
        score({"result": "landlord", "landlord": 0, "bid": 2, **facts})
    assert refusal.value.reason is reason
    assert str(refusal.value)
