"""The heuristic: the merit of each action, in turns saved.

A play is worth the burden that it takes out of the hand, plus what it does at the table. A `Style`
says how much a player cares about each of those things.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.doudizhu.heuristic.cost import BOMBS, TURNS, cost_of, counted
from chaguan.bots.doudizhu.heuristic.rivals import (
    hostile_sizes,
    opposes,
    rivals_of,
    tally_after,
)
from chaguan.bots.doudizhu.heuristic.split import Scratch
from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, kernel, wide
from chaguan.doudizhu.engine.legal import Actions
from chaguan.doudizhu.engine.state import PLAYING
from chaguan.doudizhu.plays import (
    BAODAO_COLLECT,
    BAODAO_PLAY,
    BID_1,
    BID_3,
    FIRST_BOMB,
    HEIGHT,
    KIND,
    NO_PLAY,
    PAIR,
    PASS,
    SIZE,
    TANDA,
)

Merits = NDArray[np.float64]


class Style(NamedTuple):
    """Every figure is in turns. Those for calls are the most that the hand may cost."""

    bid_up_to: tuple[float, float, float]
    tanda_up_to: float
    play_on_up_to: float  # after 报到 with one set
    lead_length: float  # for each card led
    lead_height: float  # against leading high
    feed_partner: float  # for leading what the next farmer can go out on
    starve_opponent: float  # against playing what an opponent can go out on
    landlord_contests: float  # for beating an opponent at all
    farmer_contests: float
    last_guard: float  # more, for the farmer after whom the landlord leads again
    alarm: float  # more, shared over the cards that the opponent has left
    win_lead: float  # for a play that is likely to stand
    run_out: float  # the same, shared over the turns that would be left
    spare_bomb: float  # against bombing
    overtake: float  # against beating a fellow farmer
    overtake_winner: float  # more, when the landlord has passed on it
    overtake_finisher: float  # more, shared over the cards that the fellow has left
    raise_bar: float  # for playing high just before the landlord


_GOING_OUT = 1000.0
# By kind: the chance that a play gets past one height of cards that the other side might hold.
_SLIPS_PAST = np.array([0.3, 0.55, 0.75, 0.8, 0.8, 0.85, 0.93, 0.97, 0.93, 1.0])
_STANDS = np.power.outer(_SLIPS_PAST, np.arange(PASS - FIRST_BOMB))


@kernel
def weigh(state: Struct, style: Style, actions: Actions, merits: Merits, scratch: Scratch) -> None:
    """Fill in the merit of each of these legal actions."""
    tally = tally_after(state, wide(PASS), scratch)
    for place, action in enumerate(actions):
        rest = tally if action >= PASS else tally_after(state, action, scratch)
        merits[place] = merit_of(state, style, action, tally, rest)


@kernel
def merit_of(state: Struct, style: Style, action: int, tally: int, rest: int) -> float:
    """The merit of an action that takes the hand from one tally to the other. A pass has none."""
    if action == PASS:
        return 0.0
    if state["phase"] != PLAYING:
        return _call_merit(state, style, action, cost_of(tally))
    if SIZE[action] == state["sizes"][state["turn"]]:
        return _GOING_OUT
    return _play_merit(state, style, action, cost_of(tally) - cost_of(rest), rest)


@kernel
def _call_merit(state: Struct, style: Style, call: int, burden: float) -> float:
    if call <= BID_3:
        return call - PASS if burden <= style.bid_up_to[call - BID_1] else PASS - call
    if call == TANDA:
        return style.tanda_up_to - burden
    if call == BAODAO_COLLECT:
        return float(state["sets"])
    return 1.5 if call == BAODAO_PLAY and burden <= style.play_on_up_to else 0.5


@kernel
def _play_merit(state: Struct, style: Style, play: int, relief: float, rest: int) -> float:
    rivals = rivals_of(state, play)
    stands = _STANDS[KIND[play], rivals]
    turns_left = max(counted(rest, TURNS) - counted(rest, BOMBS), 1)
    merit = relief + stands * style.run_out / turns_left**2
    if SIZE[play] == hostile_sizes(state)[0] and KIND[play] <= PAIR:
        merit -= style.starve_opponent * rivals / 8
    if play >= FIRST_BOMB:
        merit -= style.spare_bomb
    if state["to_beat"] == NO_PLAY:
        return float(merit + _lead_merit(state, style, play))
    if (state["turn"] + 1) % SEATS == state["landlord"] and KIND[play] <= PAIR:
        merit += style.raise_bar * (min(HEIGHT[play], 10) - min(HEIGHT[state["to_beat"]], 10)) / 10
    if opposes(state, state["leader"]):
        return float(merit + _contest_merit(state, style) + stands * style.win_lead)
    return float(merit - _overtaking_harm(state, style))


@kernel
def _lead_merit(state: Struct, style: Style, play: int) -> float:
    merit = style.lead_length * SIZE[play] - style.lead_height * HEIGHT[play]
    following = (state["turn"] + 1) % SEATS
    fits = KIND[play] <= PAIR and SIZE[play] == state["sizes"][following]
    if fits and not opposes(state, following):
        merit += style.feed_partner * (1 - HEIGHT[play] / 12)
    return float(merit)


@kernel
def _contest_merit(state: Struct, style: Style) -> float:
    """What it is worth to beat an opponent, whatever with."""
    merit = style.alarm / (state["sizes"][state["leader"]] + 1)
    if state["turn"] == state["landlord"]:
        return float(merit + style.landlord_contests)
    is_last = (state["turn"] + 1) % SEATS == state["landlord"]
    return float(merit + style.farmer_contests + is_last * style.last_guard)


@kernel
def _overtaking_harm(state: Struct, style: Style) -> float:
    fellow, seat = state["leader"], state["turn"]
    landlord_passed = (state["landlord"] - fellow) % SEATS < (seat - fellow) % SEATS
    harm = style.overtake + style.overtake_finisher / (state["sizes"][fellow] + 1)
    return float(harm + landlord_passed * style.overtake_winner)
