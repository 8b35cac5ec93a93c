"""The heuristic. One rating of plans serves every rule-based bot, and a style weighs its parts."""

import math
from typing import ClassVar, NamedTuple

import numpy as np

from chaguan.bots.base import Bot
from chaguan.bots.wenling.plans import SCRATCH, apply_plan, list_plans
from chaguan.bots.wenling.routes import (
    ALL_PUNGS,
    ANY_SHAPE,
    FULL_FLUSH,
    ROUTES,
    WILD_AT_HOME,
    chows_melded,
    copies_of,
    count_sure,
    kinds_held,
    steps_along,
    useful_along,
    ways_to_want,
)
from chaguan.core.game import Memory, checked_seat
from chaguan.core.jit import Struct, job, kernel, wide
from chaguan.core.rng import Generator, below, generator
from chaguan.wenling.engine.actions import ACTIONS, CHOW, KONG, WIN
from chaguan.wenling.engine.blanking import memory_of
from chaguan.wenling.engine.state import STATE
from chaguan.wenling.engine.turns import giver_is_liable
from chaguan.wenling.game import Wenling
from chaguan.wenling.scoring.items import Item
from chaguan.wenling.scoring.tally import count_wilds, hu_of, is_limit_hand, is_valued, tai_of
from chaguan.wenling.scoring.winner import CHOWS_ON_OPEN_WAIT, CHOWS_SELF_DRAWN
from chaguan.wenling.tiles import EAST, KINDS, NO_TILE
from chaguan.wenling.view import WenlingView

_LONGEST_DETOUR = 2  # steps that a richer route may add
_PUNG_SOURCES = 3  # a pung's tile comes so many times as readily, since anyone may give it
_BLEND = 0.3  # steps within which a worse route to 对对胡 still adds to a hand's merit
# The chance that a ready hand with no pung ends as five chows, and what each step leaves of that.
_ALL_CHOWS, _LEFT_BY_A_STEP = 0.8, 0.6
_SELF_DRAWN, _ON_OPEN_WAIT = 0.35, 0.6  # the shares of such wins
_NO_CHANCE = generator(0)  # never drawn from; a decision's own would need the view decoded


class Style(NamedTuple):
    """What things are worth to a player, in steps nearer to ready."""

    breadth: float  # twice as many useful tiles
    value: float = 0.0  # a win worth twice as much
    counts: bool = False  # all hu and tai; if not, it minds only 对对胡 and 平胡
    claim: float = -0.5  # a chow or pung, apart from the hand that it leaves
    kong: float = 0.5
    thrift: float = 0.0  # keeping a tile, for each way that it could join a set
    caution: float = 0.0  # the same, once giving the winning tile means paying for all (包三家)
    noise: float = 0.0  # the most that chance adds to a plan


class HeuristicBot(Bot[WenlingView]):
    """A bot with a style. It always takes a win."""

    engine = Wenling
    style: ClassVar[Style]

    def _decide(self, view: WenlingView) -> str:
        memory, seat = memory_of(view), checked_seat(view.seat)
        chance = self._generator(view) if self.style.noise else _NO_CHANCE
        return ACTIONS[_choose_for(memory, seat, self.style, chance)]


@job
def _choose_for(memory: Memory, seat: int, style: Style, rng: Generator) -> int:
    scratch = np.zeros(1, SCRATCH)
    return choose_by_merit(memory.view(STATE)[0], seat, style, scratch[0], rng)


@kernel
def choose_by_merit(state: Struct, seat: int, style: Style, scratch: Struct, rng: Generator) -> int:
    list_plans(state, seat, scratch)
    choice, best = WIN, -math.inf
    for plan in range(scratch["plans"]):
        action = scratch["actions"][plan]
        if action == WIN:
            return WIN
        merit = rate_plan(state, seat, style, scratch, plan)
        if style.noise:
            merit += style.noise * below(rng, wide(1000)) / 1000
        if merit > best:
            choice, best = action, merit
    return choice


@kernel
def rate_plan(state: Struct, seat: int, style: Style, scratch: Struct, plan: int) -> float:
    action, discard = scratch["actions"][plan], scratch["discards"][plan]
    apply_plan(state, seat, scratch, plan)
    merit = _rate_hand(scratch["after"]["table"], seat, style, scratch)
    if CHOW <= action < WIN:
        merit += style.claim if action < KONG else style.kong
    if discard != NO_TILE:
        reluctance = style.caution if giver_is_liable(state) else style.thrift
        merit -= reluctance * ways_to_want(discard, scratch["unseen"])
    return merit


@kernel
def _rate_hand(table: Struct, seat: int, style: Style, scratch: Struct) -> float:
    """The merit of the hand's best route."""
    kept, unseen = scratch["trial_hand"], scratch["unseen"]
    doublings = _doublings(table, seat, unseen) if style.counts else 0.0
    chows = _all_chows_tai(table, seat, unseen)
    best, farthest, most = -math.inf, math.inf, math.log2(table["rules"]["limit"])
    for route in range(ROUTES if style.value else 1):
        tai = _route_tai(table, route) if style.counts or route == ALL_PUNGS else 0.0
        if route != ANY_SHAPE and not tai:
            continue
        distance = steps_along(table, seat, route, kept)
        farthest = min(farthest, distance + _LONGEST_DETOUR)
        if distance > farthest:
            continue
        useful = copies_of(useful_along(table, seat, route, kept), unseen) + 1
        if route == ALL_PUNGS:
            useful *= _PUNG_SOURCES
        elif chows:
            tai += chows * _LEFT_BY_A_STEP**distance
        merit = style.breadth * math.log2(useful) + style.value * min(doublings + tai, most)
        merit -= distance
        best = _blend(best, merit) if route == ALL_PUNGS else max(best, merit)
    return best


@kernel
def _blend(first: float, second: float) -> float:
    """A soft maximum, so that a route is kept open while that costs little."""
    return _BLEND * math.log2(2 ** (first / _BLEND) + 2 ** (second / _BLEND))


@kernel
def _doublings(table: Struct, seat: int, unseen: Struct) -> float:
    """About what a plain win would be worth, as a power of two."""
    count_sure(table, seat)
    count_wilds(table, seat)
    tai = float(table["tally"]["tai"])
    for tile in range(EAST, KINDS):
        held = table["hands"][seat, tile]
        if 0 < held < 3 and held + unseen[tile] >= 3 and is_valued(table, seat, tile):
            chance = 0.15 * held * held * unseen[tile] / (4 - held)  # of its pung
            tai += chance * tai_of(table, Item.VALUED_SET)
    return math.log2(hu_of(table, Item.WIN) + table["tally"]["hu"]) + tai


@kernel
def _all_chows_tai(table: Struct, seat: int, unseen: Struct) -> float:
    """The tai that the hand can expect for 平胡, were it ready."""
    hand, tai = table["hands"][seat], float(tai_of(table, Item.ALL_CHOWS))
    if not tai or chows_melded(table, seat) < table["melds"][seat] or kinds_held(hand, wide(3)):
        return 0.0
    for tile in range(EAST, KINDS):
        if hand[tile] == 2 and unseen[tile] and is_valued(table, seat, tile):
            return 0.0  # it would sooner have this pung
    asked = table["rules"]["all_chows"]
    tai *= _SELF_DRAWN if asked == CHOWS_SELF_DRAWN else 1.0
    tai *= _ON_OPEN_WAIT if asked == CHOWS_ON_OPEN_WAIT else 1.0
    return tai * _ALL_CHOWS


@kernel
def _route_tai(table: Struct, route: int) -> float:
    if route == ANY_SHAPE:
        return 0.0
    if route == ALL_PUNGS:
        item = Item.ALL_PUNGS
    elif route == WILD_AT_HOME:
        item = Item.WILD_AT_HOME
    else:
        item = Item.FULL_FLUSH if route >= FULL_FLUSH else Item.HALF_FLUSH
    return math.inf if is_limit_hand(table, item) else float(tai_of(table, item))
