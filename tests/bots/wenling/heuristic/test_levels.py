import numpy as np
import pytest

import chaguan
from chaguan.bots.wenling.greedy import Greedy
from chaguan.bots.wenling.heuristic.levels import Easy, Normal
from chaguan.bots.wenling.heuristic.merit import choose_by_merit
from chaguan.bots.wenling.plans import SCRATCH
from chaguan.core import rng
from chaguan.wenling import shanten
from chaguan.wenling.engine.actions import ACTIONS
from chaguan.wenling.engine.explain import held_tiles
from chaguan.wenling.engine.state import state_in
from tests.wenling.arranging import each_position, position


def shanten_without(view, discard):
    hand = list(held_tiles(view.seats[view.seat]))
    hand.remove(discard.split()[1])
    naturals = [tile for tile in hand if tile not in view.wilds]
    return shanten("".join(naturals), wilds=len(hand) - len(naturals))


@pytest.mark.parametrize("seed", range(3))
def test_greedy_discards_to_the_least_shanten(seed):
    for game in each_position(seed, choose=Greedy().choose):
        if (seat := game.view(None).turn) is not None:
            view = game.view(seat)
            if (choice := Greedy().choose(view)).startswith("discard"):
                discards = [a for a in view.legal_actions if a.startswith("discard")]
                least = min(shanten_without(view, discard) for discard in discards)
                assert shanten_without(view, choice) == least


@pytest.mark.parametrize("bot", [Greedy, Normal])
def test_the_wider_wait_is_kept(bot):
    assert bot().choose(position("134m123456789p11122s").view(0)) == "discard 1m"


@pytest.mark.parametrize("bot", [Greedy, Easy, Normal])
def test_a_win_is_always_taken(bot):
    game = position("3m", "12m111222333p44455s", moves="0 discard 3m")
    assert bot().choose(game.view(1)) == "win"


def test_normal_claims_for_a_step_and_easy_claims_anyway():
    step = position("3m", "12m", moves="0 discard 3m").view(1)
    idle = position("3m", "345m123456p23s5s122z", moves="0 discard 3m").view(1)
    assert Normal().choose(step) == "chow 123m"
    assert Normal().choose(idle) == "pass"
    assert "chow 345m" in {Easy(seed).choose(idle) for seed in range(5)}


def test_normal_gives_up_a_step_for_a_flush_and_greedy_does_not():
    view = position("111234567789m552m13p").view(0)
    assert Greedy().choose(view) == "discard 2m"
    assert Normal().choose(view) in ("discard 1p", "discard 3p")


@pytest.mark.parametrize("bot", [Easy, Normal])
def test_it_waits_for_all_pungs_where_they_earn_tai(bot):
    def choices(**rules):
        view = position("111555m999p222667s33z", rules=rules).view(0)
        return {bot(seed).choose(view) for seed in range(20)}

    assert "discard 6s" in choices()
    assert choices(all_pungs_tai=2) == {"discard 7s"}


def test_normal_passes_a_pung_that_would_spoil_five_chows_where_they_earn_a_tai():
    def choice(**rules):
        game = position("5m", "1255m234678p23456s3z", moves="0 discard 5m", rules=rules)
        return Normal().choose(game.view(1))

    assert (choice(), choice(all_chows="any")) == ("pung 5m", "pass")


@pytest.mark.parametrize("seed", range(4))
def test_the_view_and_the_engines_own_state_lead_to_the_same_choice(seed):
    bot, scratch = Normal(), np.zeros(1, SCRATCH)[0]
    for game in each_position(seed):
        for seat in game.waiting:
            state = state_in(game.memory)
            direct = choose_by_merit(state, seat, bot.style, scratch, rng.generator(0))
            assert ACTIONS[direct] == bot.choose(game.view(seat))


def test_normal_is_frozen():
    """The expert's margin is measured against these very choices."""
    bot = chaguan.new_bot("wenling", "normal")
    endings = [[*each_position(seed, choose=bot.choose)][-1].scores for seed in range(4)]
    assert endings == [
        (280, -230, -230, 180),
        (-500, -460, -540, 1500),
        (870, -250, -325, -295),
        (-170, -215, -155, 540),
    ]
