import pytest

from chaguan import Match, new_game
from chaguan.core.registry import NAMES
from tests.playing import finished

NO_SCORE = (0, 0, 0, 0)


def dealers(match, winners):
    for winner in winners:
        match.enter(NO_SCORE, winner)
        yield match.opening.dealer


def test_the_wenling_dealer_stays_only_after_winning():
    assert list(dealers(Match("wenling", first_dealer=2), [2, 0, None, 0])) == [2, 3, 0, 0]


def test_a_house_rule_keeps_the_dealer_after_a_drawn_hand():
    match = Match("wenling", first_dealer=2, rules={"dealer_stays_on_draw": True})
    assert list(dealers(match, [None, 1])) == [2, 3]


def test_a_void_hand_doubles_the_next_stake_but_never_twice():
    match = Match("doudizhu", stake=5, rules={"huangfan": True})
    match.enter(NO_SCORE, None)
    match.enter(NO_SCORE, None)
    assert match.enter((3, -1, -1, -1), 0).scores == (30, -10, -10, -10)
    assert match.enter((-2, 6, -2, -2), 1).scores == (-10, 30, -10, -10)
    assert match.totals == (20, 20, -20, -20)


@pytest.mark.parametrize("name", NAMES)
def test_a_match_totals_its_hands_and_then_ends(name):
    match, games = Match(name, hands=3, stake=2, seed=1), []
    while not match.over:
        games.append(game := match.deal())
        while game.waiting:
            game.play(game.waiting[0], game.legal_actions(game.waiting[0])[-1])
        match.settle(game)
    assert match.totals == tuple(2 * sum(game.scores[seat] for game in games) for seat in range(4))
    assert games[0].deal == Match(name, seed=1).deal().deal
    with pytest.raises(ValueError, match="the match is over"):
        match.deal()


def test_a_match_deals_with_its_own_dealer_and_rules():
    record = Match("wenling", first_dealer=3, rules={"nao": "never"}).deal().record()
    assert (record["deal"]["dealer"], record["rules"]["nao"]) == (3, "never")


def test_only_a_finished_hand_of_the_same_game_is_settled():
    match = Match("wenling")
    with pytest.raises(ValueError, match="the hand is not over"):
        match.settle(new_game("wenling"))
    with pytest.raises(ValueError, match="this is for wenling, not doudizhu"):
        match.settle(finished("doudizhu", 1))
    assert match.settled == []


def test_a_hand_is_settled_once():
    match, game = Match("doudizhu"), finished("doudizhu", 1)
    match.settle(game)
    with pytest.raises(ValueError, match="settled already"):
        match.settle(game)
    assert match.totals == game.scores
