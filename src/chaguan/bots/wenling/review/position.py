"""What a player could count of a Wenling position, and of each move in it."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from math import comb
from typing import Literal

import numpy as np

from chaguan.bots.wenling.aids import win_total
from chaguan.bots.wenling.plans import SCRATCH, apply_plan, list_plans
from chaguan.core.game import SEATS, checked_seat
from chaguan.wenling.analysis.waits import WaitAid, seat_steps, useful_tiles, waits_of
from chaguan.wenling.engine.actions import ACTION_NUMBERS
from chaguan.wenling.engine.blanking import memory_of
from chaguan.wenling.engine.explain import held_tiles
from chaguan.wenling.engine.state import state_in
from chaguan.wenling.engine.table import Shape
from chaguan.wenling.scoring.tally import group_value
from chaguan.wenling.tiles import COPIES, NAMES, NO_TILE, NUMBERS, starts_chow
from chaguan.wenling.view import WenlingView

PUNG = 3
HONOURS = "z"


@dataclass(frozen=True, slots=True)
class UsefulTile:
    tile: str
    unseen: int  # copies that this seat has not seen


@dataclass(frozen=True, slots=True)
class WenlingOutlook:
    """Where a move leaves the hand. After a chow or a pung, that is with the best discard."""

    game: Literal["wenling"]
    discard: str | None
    steps: int  # from ready; 0 is ready, and -1 a win
    useful: tuple[UsefulTile, ...]  # those that would bring it a step nearer
    total: int | None  # of a win; when ready, that of a self-drawn one on average
    danger: int | None  # under 包三家, the pairs of unseen tiles that make a set with the discard

    def __str__(self) -> str:
        if self.steps < 0:
            return f"total {self.total}"
        tiles = " ".join(f"{each.tile}x{each.unseen}" for each in self.useful)
        parts = [f"steps {self.steps}" if self.steps else "ready", f"useful {tiles or 'none'}"]
        return ", ".join(parts + [f"danger {self.danger}"] * (self.danger is not None))


@dataclass(frozen=True, slots=True)
class Hand:
    """One that waits for its next tile."""

    plan: int
    discard: str | None
    steps: int
    tiles: tuple[UsefulTile, ...]

    @property
    def useful(self) -> int:
        return sum(each.unseen for each in self.tiles)


class Position:
    def __init__(self, view: WenlingView) -> None:
        self.view, self.seat = view, checked_seat(view.seat)
        self._state, self._scratch = state_in(memory_of(view)), np.zeros(1, SCRATCH)[0]
        list_plans(self._state, self.seat, self._scratch)
        self._unseen: list[int] = self._scratch["unseen"].tolist()
        self.unseen = dict(zip(NAMES, self._unseen, strict=True))
        self.held = Counter(held_tiles(view.seats[self.seat]))
        self.melds = view.seats[self.seat].melds
        self.draws = view.live // SEATS  # that this seat still has, if nobody claims
        self._hands: dict[str, Hand] = {}

    def outlook(self, action: str) -> WenlingOutlook:
        if action == "win":
            return WenlingOutlook("wenling", None, -1, (), self.win_total, None)
        hand, total = self.after(action), self.worth(action) or None
        danger = self.ways_to_use(hand.discard) if self.view.late and hand.discard else None
        return WenlingOutlook("wenling", hand.discard, hand.steps, hand.tiles, total, danger)

    def after(self, action: str) -> Hand:
        """For a chow or a pung, with the discard that leaves it nearest to ready, and widest."""
        if action not in self._hands:
            actions = self._scratch["actions"][: self._scratch["plans"]]
            hands = map(self._hand, np.flatnonzero(actions == ACTION_NUMBERS[action]).tolist())
            self._hands[action] = min(hands, key=lambda hand: (hand.steps, -hand.useful))
        return self._hands[action]

    @cached_property
    def win_total(self) -> int:
        return win_total(memory_of(self.view), self.seat)

    def waits(self, action: str) -> list[WaitAid]:
        """Those that are not all in view."""
        apply_plan(self._state, self.seat, self._scratch, self.after(action).plan)
        waits = waits_of(self._scratch["after"]["table"], self.seat, self._unseen)
        return [wait for wait in waits if wait.unseen]

    def worth(self, action: str) -> int:
        """The mean total of a self-drawn win, to the nearest ten; 0 with no tile to win on."""
        waits = self.waits(action)
        tiles = sum(wait.unseen for wait in waits)
        points = sum(wait.unseen * wait.drawn for wait in waits)
        return round(points / tiles / 10) * 10 if tiles else 0

    def outer_tiles(self, action: str) -> int:
        """Of the useful ones: honours, 1s, 2s, 8s and 9s. A wild is never thrown."""
        tiles = [each for each in self.after(action).tiles if each.tile not in self.view.wilds]
        return sum(
            each.unseen for each in tiles if each.tile[1] == HONOURS or each.tile[0] in "1289"
        )

    def value(self, shape: Shape, tile: str) -> tuple[int, int]:
        """The hu and the tai of a set."""
        return group_value(self._state["table"], self.seat, shape.value, NUMBERS[tile])

    def earns_tai(self, tile: str) -> bool:
        return self.value(Shape.PUNG, tile)[1] > 0

    def could_be_pung(self, tile: str) -> bool:
        """It is one in the hand, or unseen tiles could still make one in time."""
        return 0 <= PUNG - self.held[tile] <= min(self.unseen[tile], self.draws)

    def is_fourth(self, tile: str) -> bool:
        pungs = [meld.tiles[0] for meld in self.melds if meld.kind == "pung"]
        return tile in pungs or self.held[tile] == COPIES

    def strays(self, discard: str) -> int | None:
        """The tiles that would be in the way of a flush; None if the melds rule one out."""
        melded = {meld.tiles[0][-1] for meld in self.melds} - {HONOURS}
        kept = (self.held - Counter([discard])).elements()
        suits = Counter(tile[-1] for tile in kept if tile not in self.view.wilds)
        del suits[HONOURS]
        longest = max(suits[suit] for suit in melded or "mps")
        return suits.total() - longest if len(melded) <= 1 else None

    def ways_to_use(self, tile: str) -> int:
        """How many pairs of unseen natural tiles make a set with it."""
        chows = (self.unseen[first] * self.unseen[second] for first, second in self._chows(tile))
        return comb(self.unseen[tile], 2) + sum(chows)

    def links(self, tile: str) -> int:
        """How many unseen natural tiles could be in a set with it."""
        return sum(self.unseen[each] for each in {tile}.union(*self._chows(tile)))

    def _chows(self, tile: str) -> list[set[str]]:
        """The other two kinds of each chow that has it, and no wild."""
        starts = filter(starts_chow, range(NUMBERS[tile] - 2, NUMBERS[tile] + 1))
        others = [set(NAMES[start : start + 3]) - {tile} for start in starts]
        return [pair for pair in others if pair.isdisjoint(self.view.wilds)]

    def _hand(self, plan: int) -> Hand:
        apply_plan(self._state, self.seat, self._scratch, plan)
        table, discard = self._scratch["after"]["table"], self._scratch["discards"][plan]
        kinds = [kind for kind in useful_tiles(table, self.seat) if self._unseen[kind]]
        tiles = tuple(UsefulTile(NAMES[kind], self._unseen[kind]) for kind in kinds)
        name = None if discard == NO_TILE else NAMES[discard]
        return Hand(plan, name, seat_steps(table, self.seat), tiles)


def verb_of(action: str) -> str:
    return action.partition(" ")[0]


def tile_of(action: str) -> str:
    """Of a discard, a pung or a kong."""
    return action.partition(" ")[2]
