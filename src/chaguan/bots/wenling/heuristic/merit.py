"""Play by rules of thumb. One judgement serves every such bot, and a style weighs its parts."""

import math
from typing import ClassVar, NamedTuple

import numpy as np

from chaguan.bots.base import Bot
from chaguan.bots.wenling.plans import DESK, list_plans, suppose
from chaguan.bots.wenling.routes import (
    FULL_FLUSH,
    HALF_FLUSH,
    ROUTES,
    WILD_AT_HOME,
    WINNING_HU,
    copies_of,
    count_sure,
    steps_along,
    useful_along,
    ways_to_want,
)
from chaguan.core.game import Memory
from chaguan.core.jit import Struct, job, kernel, wide
from chaguan.core.rng import Generator, below
from chaguan.wenling.engine.actions import ACTIONS, CHOW, KONG, WIN
from chaguan.wenling.engine.restoring import restore
from chaguan.wenling.engine.state import STATE
from chaguan.wenling.engine.wall import LATE
from chaguan.wenling.scoring.items import LIMIT, is_valued
from chaguan.wenling.tiles import EAST, KINDS, NO_TILE
from chaguan.wenling.view import WenlingView

_LONGEST_DETOUR = 2  # steps that a richer route may add
_HALF_FLUSH_TAI, _FULL_FLUSH_TAI = 2.0, 5.0  # the latter is enough to reach the limit


class Style(NamedTuple):
    """What things are worth to a player, in steps nearer to ready."""

    breadth: float  # twice as many useful tiles
    value: float = 0.0  # a win worth twice as much
    claim: float = -0.5  # a chow or pung, apart from the hand that it leaves
    kong: float = 0.5
    thrift: float = 0.0  # keeping a tile, for each way that it could join a set
    caution: float = 0.0  # the same, once giving the winning tile means paying for all (包三家)
    whim: float = 0.0  # the most that chance adds to a plan


class Habitual(Bot[WenlingView]):
    """A bot with a style. It always takes a win."""

    game = "wenling"
    style: ClassVar[Style]

    def _decide(self, view: WenlingView) -> str:
        memory, seat = restore(view)
        return ACTIONS[_choose_for(memory, seat, self.style, self._generator(view))]


@job
def _choose_for(memory: Memory, seat: int, style: Style, rng: Generator) -> int:
    desk = np.zeros(1, DESK)
    return choose_by_habit(memory.view(STATE)[0], seat, style, desk[0], rng)


@kernel
def choose_by_habit(state: Struct, seat: int, style: Style, desk: Struct, rng: Generator) -> int:
    list_plans(state, seat, desk)
    choice, best = WIN, -math.inf
    for plan in range(desk["plans"]):
        action = desk["actions"][plan]
        if action == WIN:
            return WIN
        merit = rate_plan(state, seat, style, desk, plan)
        if style.whim:
            merit += style.whim * below(rng, wide(1000)) / 1000
        if merit > best:
            choice, best = action, merit
    return choice


@kernel
def rate_plan(state: Struct, seat: int, style: Style, desk: Struct, plan: int) -> float:
    action, discard = desk["actions"][plan], desk["discards"][plan]
    suppose(state, seat, desk, plan)
    merit = _rate_hand(desk["after"]["table"], seat, style, desk)
    if CHOW <= action < WIN:
        merit += style.claim if action < KONG else style.kong
    if discard != NO_TILE:
        reluctance = style.caution if state["live"] < LATE else style.thrift
        merit -= reluctance * ways_to_want(discard, desk["unseen"])
    return merit


@kernel
def _rate_hand(table: Struct, seat: int, style: Style, desk: Struct) -> float:
    """The merit of the hand's best route."""
    kept, unseen = desk["trial_hand"], desk["unseen"]
    doublings = _doublings(table, seat, unseen) if style.value else 0.0
    best, farthest = -math.inf, math.inf
    for route in range(ROUTES if style.value else 1):
        distance = steps_along(table, seat, route, kept)
        farthest = min(farthest, distance + _LONGEST_DETOUR)
        if distance <= farthest:
            useful = copies_of(useful_along(table, seat, route, kept), unseen)
            value = min(doublings + _route_tai(route), math.log2(LIMIT))
            best = max(best, style.breadth * math.log2(useful + 1) + style.value * value - distance)
    return best


@kernel
def _doublings(table: Struct, seat: int, unseen: Struct) -> float:
    """About what a plain win would be worth, as a power of two."""
    count_sure(table, seat)
    tai = float(table["tally"]["tai"] + int(table["wilds"][seat] != 1))
    for tile in range(EAST, KINDS):
        held = table["hands"][seat, tile]
        if 0 < held < 3 and held + unseen[tile] >= 3 and is_valued(table, seat, tile):
            tai += 0.15 * held * held * unseen[tile] / (4 - held)  # the chance of its pung
    return math.log2(WINNING_HU + table["tally"]["hu"]) + tai


@kernel
def _route_tai(route: int) -> float:
    if route >= FULL_FLUSH:
        return _FULL_FLUSH_TAI
    if route >= HALF_FLUSH:
        return _HALF_FLUSH_TAI
    return 1.0 if route == WILD_AT_HOME else 0.0
