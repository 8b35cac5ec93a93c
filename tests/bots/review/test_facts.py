"""The reasons given for a better move, in positions where a player would give the same."""

import random
from importlib import import_module
from string import Formatter

import pytest

from chaguan.bots.review.reasons import Why, lore_of
from chaguan.games import NAMES
from tests.doudizhu.arranging import ONE_PLAY, TWO_SETS, after, deal
from tests.playing import positions
from tests.web.browsing import words
from tests.wenling.arranging import position

BOMBED = deal("33335567899TJJQQKKAA22B45", "444466667TTQQKKAA22R78899", kitty="789TJQKA")
READY = "123456789m123p11s56s"


def reasons(game, played, best, stake=1):
    view = game.view(game.waiting[0])
    assert {played, best} <= set(view.legal_actions)
    facts = lore_of(game.name).facts(view, played, best, stake)
    return {fact.code.removeprefix("review.facts."): fact.arguments for fact in facts}


def test_a_hand_that_could_have_gone_out_needs_no_other_reason():
    game = after("bid 3, pass", ONE_PLAY)
    out = max(game.legal_actions(0), key=len)
    assert reasons(game, "play 3", out) == {"could_go_out": {}}


def test_a_broken_bomb_and_a_broken_plane_are_named():
    game = after("bid 3, pass", deal("3333555666777888999TTTJJ2", kitty="JQQQKKK2"))
    assert reasons(game, "play 3", "play 22") == {"bomb_broken": {"cards": 4}}
    assert reasons(game, "play 8", "play 22") == {"turns": {"played": 4, "best": 2}}


def test_a_farmer_is_told_of_its_last_bomb_and_of_a_play_let_through():
    game = after("bid 2, pass, pass, pass, play 5", BOMBED)
    assert "last_bomb_spent" in reasons(game, "play 4444", "play 7")
    assert reasons(game, "pass", "play 7")["lets_through"] == {"cards": 32}
    assert "lower_will_do" in reasons(game, "play R", "play 7")
    assert reasons(game, "play 7", "play R")["easily_beaten"] == {"played": 10, "best": 0}


def test_stakes_are_told_in_the_points_of_the_table():
    game = after("bid 3, pass", TWO_SETS)
    assert reasons(game, "pass", "baodao collect", stake=5) == {"sure_points": {"points": 120}}


def test_a_refused_win_is_told_with_its_total():
    game = position("7s", READY, moves="0 discard 7s")
    assert reasons(game, "pass", "win") == {"win_refused": {"total": 500}}  # 地胡


def test_a_discard_that_spoils_a_ready_hand_is_told_the_tiles_that_it_could_have_won_on():
    game = position(READY + "3z")
    # Four each of 4s and 7s, and three wilds.
    assert reasons(game, "discard 5m", "discard 3z") == {"ready_lost": {"tiles": 11}}


def test_a_narrower_wait_is_told_in_useful_tiles():
    game = position(READY + "8s")
    assert reasons(game, "discard 5s", "discard 8s")["useful"] == {"played": 7, "best": 11}


def test_a_dragon_let_go_is_a_tai_given_up():
    game = position("7z", "77z", moves="0 discard 7z")
    assert {"tai_given_up", "pung_missed"} <= set(reasons(game, "pass", "pung 7z"))


def test_a_chow_that_breaks_up_a_run_gains_nothing():
    game = position("4m", "123567m", moves="0 discard 4m")
    assert "idle_claim" in reasons(game, "chow 234m", "pass")


@pytest.mark.parametrize("name", NAMES)
def test_any_two_legal_moves_can_be_compared(name):
    chance, codes = random.Random(0), set()
    for seed in range(6):
        for game in positions(name, seed):
            if game.waiting and len(actions := game.legal_actions(game.waiting[0])) > 1:
                codes |= set(reasons(game, *chance.sample(actions, 2)))
    assert len(codes) >= 5


@pytest.mark.parametrize("name", NAMES)
def test_the_page_words_every_fact_with_all_its_arguments(name):
    for why in [*Why, *import_module(f"chaguan.bots.{name}.facts").Why]:
        wording = words(f"review.facts.{why.name.lower()}", "en")
        arguments = [name for _, name, _, _ in Formatter().parse(why.value) if name]
        assert all("{" + argument in wording for argument in arguments), why
