"""The reasons given for a better move, in positions where a player would give the same."""

import json
import re
from importlib import import_module
from itertools import chain
from pathlib import Path
from string import Formatter

import pytest

import chaguan
from chaguan.bots.review import explain, habit_of
from chaguan.bots.review.reasons import Why
from chaguan.core.registry import NAMES, game_spec
from tests.blunders import reviewed
from tests.doudizhu.arranging import ONE_PLAY, TWO_SETS, after, deal
from tests.wenling.arranging import position, with_live

BOMBED = deal("33335567899TJJQQKKAA22B45", "444466667TTQQKKAA22R78899", kitty="789TJQKA")
READY = "123456789m123p11s56s"


def reasons(game, played, best, stake=1):
    view = game.view(game.waiting[0])
    assert {played, best} <= set(view.legal_actions)
    spec = game_spec(game.name).review
    facts = spec.facts(spec.position(view), played, best, stake)
    return {fact.code.removeprefix("review.facts."): fact.arguments for fact in facts}


def test_a_hand_that_could_have_gone_out_needs_no_other_reason():
    game = after("bid 3, pass", ONE_PLAY)
    out = max(game.legal_actions(0), key=len)
    assert reasons(game, "play 3", out) == {"could_go_out": {}}


def test_a_broken_bomb_and_a_broken_plane_are_named():
    game = after("bid 3, pass", deal("3333555666777888999TTTJJ2", kitty="JQQQKKK2"))
    assert reasons(game, "play 3", "play 22")["bomb_broken"] == {"cards": 4}
    assert next(iter(reasons(game, "play 8", "play 22"))) == "turns_besides_bombs"


def test_a_bomb_is_broken_even_if_the_better_play_takes_its_spare_card():
    game = after("bid 3, pass", deal("3333555666777888999TTTJJ2", kitty="3QQQKKK4"))
    [said] = explain(game.view(0), ["play 33"], "play 34567")
    assert (said.reasons[0].code, said.reasons[0].arguments) == (
        "review.facts.bomb_broken",
        {"cards": 4},
    )
    assert habit_of(game.view(0), "play 33", "play 34567") == "broken_bomb"


def test_a_run_that_stops_short_is_told_its_full_length():
    game = after("bid 3, pass", deal("345678TTTTJJJJQQQQKKKKA2B", kitty="TTJJQQKK"))
    [said] = explain(game.view(0), ["play A2345"], "play A2345678")
    assert said.reasons[0].message == "It plays 5 cards of a run that could have taken 8."
    assert said.outlook.plays == ("6", "7", "8", "B")


def test_a_farmer_is_told_of_its_last_bomb_and_of_the_height_of_a_play():
    game = after("bid 2, pass, pass, pass, play 5", BOMBED)
    assert "last_bomb_spent" in reasons(game, "play 4444", "play 7")
    assert "lower_will_do" not in reasons(game, "play R", "play 7")  # it breaks up a run
    assert "lower_will_do" in reasons(game, "play 6666", "play 4444")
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
    assert (
        reasons(game, "pass", "pung 7z").items()
        >= {"tai_missed": {}, "pung_missed": {"hu": 4}}.items()
    )


def test_a_chow_that_breaks_up_a_run_gains_nothing():
    game = position("4m", "123567m", moves="0 discard 4m")
    assert "idle_claim" in reasons(game, "chow 234m", "pass")


def test_a_bomb_is_not_urged_against_an_opponent_with_a_long_hand():
    game = after("bid 2, pass, pass, pass, play 5", BOMBED)
    assert not {"bomb_held_back", "lets_through"} & set(reasons(game, "pass", "play 4444"))


def test_useful_tiles_are_no_reason_with_two_left_to_draw():
    view = with_live(position(READY + "8s", rules={"pay_for_all": False}), 2).view(0)
    assert explain(view, ["discard 5s"], "discard 8s")[0].reasons == ()


@pytest.mark.parametrize(
    ("name", "move", "best", "untrue"),
    [
        ("unbeatable-lead", 39, "play QQQKKK", "feeds_opponent"),
        ("melded-pung", 5, "discard 8s", "tai_given_up"),
        ("dead-honour", 44, "discard 7p", "tai_given_up"),
        ("dead-pair", 11, "discard 1m", "pair_broken"),
        ("turns-to-go-out", 11, "play 6789T", "turns"),
    ],
)
def test_what_only_looks_like_a_reason_is_not_given(name, move, best, untrue):
    record = reviewed(name)
    played = record["actions"][move - 1][1]
    assert untrue not in reasons(chaguan.replay(record, move - 1), played, best)


def test_throwing_the_fourth_tile_of_a_pung_gives_up_the_kong():
    game = chaguan.replay(reviewed("melded-pung"), 4)
    assert reasons(game, "discard 1z", "discard 8s") == {"kong_given_up": {}}


@pytest.mark.parametrize("language", ["en", "zh-Hans", "zh-Hant"])
def test_the_page_words_every_fact_with_just_its_arguments(language):
    games = [import_module(f"chaguan.bots.{name}.review.wording").Why for name in NAMES]
    kinds = {why.name.lower(): why.value for why in chain(Why, *games)}
    path = Path(__file__).parents[3] / "web/src/locales" / language / "review.json"
    wordings = json.loads(path.read_bytes())["facts"]
    assert set(wordings) == set(kinds)
    for kind, english in kinds.items():
        arguments = {name for _, name, _, _ in Formatter().parse(english) if name}
        assert set(re.findall(r"(?<!=0 )\{([a-z]+)[,}]", wordings[kind])) == arguments, kind
