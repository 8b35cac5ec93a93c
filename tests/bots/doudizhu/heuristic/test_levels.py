import pytest
from hypothesis import given, settings

import chaguan
from chaguan.bots.arena import Contest
from chaguan.bots.doudizhu.greedy import Greedy
from chaguan.bots.doudizhu.heuristic.levels import Autopilot, Easy, Normal
from chaguan.bots.workers import start_workers
from tests.doudizhu.arranging import ONE_PLAY, TWO_SETS, after, deal
from tests.playing import house_rules, seeds

RULE_BASED = [Easy(), Normal(), Autopilot(), Greedy()]
STRONG = deal("2222AAAAKKKKRRBQQQJJJTTT9")
RAGGED = "3334455566788999TJQQKKA2B"
WEAK = deal(RAGGED)


def choice(bot, game):
    return bot.choose(game.view(game.waiting[0]))


@settings(max_examples=12)
@given(seeds, house_rules("doudizhu"))
def test_every_bot_plays_legally_and_goes_out_when_it_can(seed, rules):
    game = chaguan.new_game("doudizhu", seed, rules=rules)
    while game.waiting:
        view = game.view(game.waiting[0])
        actions = [bot.choose(view) for bot in RULE_BASED]
        assert set(actions) <= set(view.legal_actions)
        for play in view.legal_plays:
            assert len(play.ranks) < len(view.hand) or set(actions) == {play.action}
        game.play(view.seat, actions[(seed + view.seat) % 4])


def test_normal_bids_on_strength():
    assert choice(Normal(), after("", STRONG)) == "bid 3"
    assert choice(Normal(), after("", WEAK)) == "pass"


def test_the_autopilot_raises_no_stake_and_takes_a_sure_win():
    assert choice(Autopilot(), after("", STRONG)) == "pass"
    assert choice(Autopilot(), after("bid 3", ONE_PLAY)) == "pass"
    assert choice(Autopilot(), after("bid 3, pass", TWO_SETS)) == "baodao collect"


def test_normal_keeps_its_one_bomb_where_a_beginner_spends_it():
    dealt = deal("RR3", "99993456TJQKA3456TJQKA278")
    game = after("bid 1, pass, pass, pass, play RR", dealt)
    assert (choice(Normal(), game), choice(Easy(), game)) == ("pass", "play 9999")


def test_normal_lets_a_fellow_farmers_high_card_stand_where_a_beginner_beats_it():
    game = after("bid 3, pass, play 3, play 2", deal("3", "2", "R" + RAGGED[:-1], "RBB"))
    assert (choice(Normal(), game), choice(Easy(), game)) == ("pass", "play R")


@pytest.mark.parametrize(
    ("stronger", "weaker"),
    [("normal", "easy"), ("normal", "greedy"), ("easy", "random"), ("greedy", "random")],
)
def test_the_ladder_is_in_order(stronger, weaker):
    with start_workers(1) as workers:
        assert Contest("doudizhu", stronger, weaker).run(25, workers).win_rate.low > 0.55
