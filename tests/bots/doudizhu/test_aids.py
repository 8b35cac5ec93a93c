import itertools
import random

from hypothesis import given, settings

from chaguan.bots.doudizhu.aids import BombAllowance, Wager, aids_for
from chaguan.bots.doudizhu.heuristic.levels import Normal
from tests.doudizhu.arranging import ONE_PLAY, TWO_SETS, after, deal, with_hidden_cards_swapped
from tests.playing import positions, seeds


def aids(game, seat=None):
    return aids_for(game.view(game.waiting[0] if seat is None else seat))


@settings(max_examples=8)
@given(seeds)
def test_hints_are_legal_and_no_aid_depends_on_hidden_cards(seed):
    chance = random.Random(seed)
    for game in itertools.islice(positions("doudizhu", seed), 0, None, 5):
        for seat in game.waiting:
            view, given_aids = game.view(seat), aids(game)
            assert given_aids.hints[0] == Normal().choose(view)
            assert set(given_aids.hints) <= set(view.legal_actions)
            assert given_aids == aids(with_hidden_cards_swapped(game, seat, chance))


def test_the_counter_leaves_the_kitty_among_a_farmers_unseen_cards():
    game = after("bid 3, pass, play 333", ONE_PLAY)
    totals = [sum(column.count for column in aids(game, seat).unseen) for seat in (0, 1)]
    assert totals == [75, 108 - 25 - 3]
    assert [column.rank for column in aids(game).unseen[:3]] == ["R", "B", "2"]


def test_each_bid_says_what_it_does_to_bombs_and_what_it_plays_for():
    first = aids(after("", TWO_SETS))
    assert first.bombs_held == 2
    assert first.allowances == (
        BombAllowance("pass", 1),
        BombAllowance("bid 1", 1),
        BombAllowance("bid 2", 2),
        BombAllowance("bid 3", None),
    )
    assert first.wagers == (Wager("bid 1", 3, 3), Wager("bid 2", 6, 6), Wager("bid 3", 12, 9))
    assert aids(after("bid 2", TWO_SETS)).wagers == (Wager("bid 3", 9, 9),)


def test_tanda_and_baodao_are_priced():
    assert aids(after("bid 3", TWO_SETS)).wagers == (Wager("pass", 12, 9), Wager("tanda", 24, 18))
    assert aids(after("bid 3, pass", TWO_SETS, baodao_loss_free=True)).wagers == (
        Wager("pass", 12, 9),
        Wager("baodao play", 24, 0),
        Wager("baodao collect", 24, None),
    )


def test_a_seat_that_is_nearly_out_is_flagged():
    script = "bid 3, pass, play 333444555666777888999TTTJJJQQQ, pass, pass, pass"
    assert aids(after(script, ONE_PLAY)).nearly_out == ()
    assert aids(after(f"{script}, play K", ONE_PLAY)).nearly_out == (0,)


def test_a_seat_that_can_beat_nothing_must_pass():
    game = after("bid 3, pass, baodao play, play BBRR", TWO_SETS)
    assert (aids(game).must_pass, aids(game).hints) == (True, ("pass",))
    assert (aids(game, 2).must_pass, aids(game, 2).hints) == (False, ())


def test_a_triple_is_hinted_once_and_not_with_every_pair():
    game = after("bid 3, pass, play 33344", deal("33344", "QQQ55779988"))
    assert (
        sum(hint.startswith("play QQQ") and len(set(hint[5:])) == 2 for hint in aids(game).hints)
        == 1
    )
