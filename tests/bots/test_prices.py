"""No price lies outside what the rules allow, and the most that can be won is taken."""

import pytest

import chaguan
from chaguan.bots.prices import within
from tests.blunders import reviewed
from tests.doudizhu.arranging import TWO_SETS, after, deal
from tests.playing import positions
from tests.wenling.arranging import with_live


def prices(view):
    expert = chaguan.new_bot(view.game, "expert")
    expert.effort = 0
    return {each.action: each.expected for each in expert.appraise(view)}


def test_estimates_keep_their_order_below_the_most():
    low, plain, *high = within([-99, 5, 9, 10, 11, 1e4], least=-10, most=10, room=2)
    assert (low, plain) == (-10, 5)
    assert 8 < high[0] < high[1] < high[2] < high[3] < 10


def test_a_win_at_the_limit_is_taken():
    record = reviewed("limit-win")
    view = chaguan.replay(record).view(2)
    assert prices(view)["pass"] < prices(view)["win"] == 1500
    assert chaguan.new_bot("wenling", "expert").choose(view) == "win"
    assert max(prices(chaguan.replay(record, 8).view(2)).values()) < 1500


def test_with_no_tile_left_only_a_losers_hu_can_be_gained():
    view = with_live(chaguan.replay(reviewed("limit-win"), 8), 0).view(2)
    total = chaguan.bots.roster("wenling").aids(view, None).total
    assert max(prices(view).values()) < 2 * total


def test_sets_that_win_the_most_outright_are_collected_at_the_highest_stake():
    assert prices(after("bid 3", TWO_SETS).view(0)) == {"tanda": 48, "pass": 24}
    choices = prices(after("bid 3, tanda", TWO_SETS).view(0))
    assert choices["baodao collect"] == 48 > choices["baodao play"] >= -36
    assert -18 <= choices["pass"] < 24
    assert prices(after("", TWO_SETS).view(0))["bid 3"] >= 48


def test_going_out_with_a_bomb_that_doubles_is_priced_at_what_it_scores():
    dealt = deal("333444555666777888999TTTJ", kitty="JJ222222")
    plane = "play 333444555666777888999TTTJJJ, pass, pass, pass"
    game = after(f"bid 3, pass, {plane}", dealt, big_bombs_double=True)
    assert prices(game.view(0))["play 222222"] == 24


@pytest.mark.parametrize("seed", range(6))
def test_a_play_is_priced_between_losing_and_winning(seed):
    for game in positions("doudizhu", seed, {"touliao_on_loss": True}):
        if game.waiting and (view := game.view(game.waiting[0])).phase == "play":
            most = view.unit * (3 if view.seat == view.landlord else 1)
            assert all(abs(price) <= most for price in prices(view).values())
