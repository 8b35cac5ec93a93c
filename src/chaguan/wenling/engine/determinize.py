"""A wall that may lie behind a view, and the actions that lead from it to that view."""

import random
from collections import Counter, deque
from functools import cache
from typing import Any, NamedTuple

import numpy as np

from chaguan.core.game import SEATS, Game
from chaguan.wenling.engine import wall
from chaguan.wenling.engine.deal import DECK
from chaguan.wenling.engine.state import STATE, WALL_SIZE
from chaguan.wenling.tiles import COPIES, NAMES, NUMBERS, bonus_kinds
from chaguan.wenling.view import WenlingEvent, WenlingView

_OFFERS = ("discard", "added kong")
_DRAWS = ("draw", "replacement")
_VERBS = {"added kong": "kong", "concealed kong": "kong"}


class Move(NamedTuple):
    seat: int
    action: str
    is_claim: bool


def guess_deal(view: WenlingView, chance: random.Random) -> tuple[dict[str, Any], list[Move]]:
    """The deal, and the moves that all saw."""
    trace = _Trace(view)
    for before, event in zip((None, *view.history), view.history, strict=False):
        trace.follow(event, before)
    for seat, shown in enumerate(view.seats):
        hand = list(shown.hand or ())
        chance.shuffle(hand)  # a bill tells in which order the wilds came
        trace.reveal(seat, (*hand, shown.drawn) if shown.drawn else tuple(hand))
    trace.fill(chance)
    dice = [list(throw) for throw in view.wall_break.dice]
    state = np.zeros(1, STATE)[0]
    state["dice"] = dice
    wall.break_wall(state)
    tiles = deque(trace.tiles[place] for place in range(WALL_SIZE))
    tiles.rotate(int(state["wall_break"]))
    return {"dealer": view.dealer, "dice": dice, "wall": "".join(tiles)}, trace.moves


def retrace(game: Game[Any], view: WenlingView, moves: list[Move]) -> None:
    """Whoever is asked about a tile passes, but for the seat that is seen to claim it."""
    for seat, action, is_claim in moves:
        _pass(game, but=seat if is_claim else None)
        game.play(seat, action)
    if view.offer is None:
        _pass(game, but=None)


def _pass(game: Game[Any], but: int | None) -> None:
    for seat in game.waiting:
        if seat != but and "pass" in game.legal_actions(seat):
            game.play(seat, "pass")


class _Trace:
    """Which tile lay at which place of the wall, counted from the break."""

    def __init__(self, view: WenlingView) -> None:
        dealt, front, back = _places()
        self._view, self._front, self._back = view, iter(front), iter(back)
        self.tiles = {wall.INDICATOR: view.indicator}
        self.moves: list[Move] = []
        # A hand is its known tiles, and the places of the others, the oldest first.
        self._known = [Counter[str]() for _ in range(SEATS)]
        self._unknown = [deque(dealt[(seat - view.dealer) % SEATS]) for seat in range(SEATS)]
        self._melds = [deque(seat.melds) for seat in view.seats]
        self._hidden_kongs: list[tuple[int, list[int]]] = []  # the number of the move, and places

    def follow(self, event: WenlingEvent, before: WenlingEvent | None) -> None:
        seat, kind, tile = event.seat, event.kind, event.tile or ""
        if kind in _DRAWS:
            place = next(self._front if kind == "draw" else self._back, WALL_SIZE)
            if tile:
                self.tiles[place] = tile
                self._known[seat][tile] += 1
            else:
                self._unknown[seat].append(place)
            return
        if kind == "aside":
            if before and before.seat == seat and before.kind in _DRAWS and not before.tile:
                self.tiles[self._unknown[seat].pop()] = tile
            else:
                self.reveal(seat, (tile,))
            return
        is_claim = before is not None and before.kind in _OFFERS
        self._known[seat][tile] += is_claim
        shown: tuple[str, ...] = ()
        if kind in _OFFERS:
            shown = (tile,)
        elif kind != "win":
            shown = self._melds[seat].popleft().tiles[: 3 if kind == "pung" else COPIES]
            if not shown:
                places = [self._unknown[seat].popleft() for _ in range(COPIES)]
                self._hidden_kongs.append((len(self.moves), places))
        self.reveal(seat, shown)
        named = "".join(shown) if kind == "chow" else "".join(shown[:1])
        self.moves.append(Move(seat, f"{_VERBS.get(kind, kind)} {named}".rstrip(), is_claim))

    def reveal(self, seat: int, tiles: tuple[str, ...]) -> None:
        """These tiles were in the seat's hand."""
        for tile in tiles:
            if self._known[seat][tile]:
                self._known[seat][tile] -= 1
            else:
                self.tiles[self._unknown[seat].popleft()] = tile

    def fill(self, chance: random.Random) -> None:
        """Put the unseen tiles at the places that are left. No hand holds a bonus tile."""
        view, unseen = self._view, Counter(DECK) - Counter(self.tiles.values())
        bonus = bonus_kinds(NUMBERS[view.indicator], view.nao)
        holdable = [name for tile, name in enumerate(NAMES) if not bonus >> tile & 1]
        for number, places in self._hidden_kongs:
            tile = chance.choice([tile for tile in holdable if unseen[tile] == COPIES])
            self.tiles.update(dict.fromkeys(places, tile))
            self.moves[number] = self.moves[number]._replace(action=f"kong {tile}")
            del unseen[tile]
        pool = [tile for tile in holdable for _ in range(unseen.pop(tile, 0))]
        chance.shuffle(pool)
        self.tiles.update({place: pool.pop() for hand in self._unknown for place in hand})
        pool += unseen.elements()
        chance.shuffle(pool)
        for place in range(WALL_SIZE):
            if place not in self.tiles:
                self.tiles[place] = pool.pop()


@cache
def _places() -> tuple[list[list[int]], list[int], list[int]]:
    """Those dealt to each wind, and those drawn from each end, as the engine takes them."""
    state, half = np.zeros(1, STATE)[0], WALL_SIZE // 2
    wall.break_wall(state)
    state["wall"], state["wall_break"] = np.arange(-half, half), 0  # each place, to fit in a byte
    dealt = [
        [wall.dealt_tile(state, wind, number) + half for number in range(wall.DEALT + (wind == 0))]
        for wind in range(SEATS)
    ]
    front, back = (
        [int(draw(state)) + half for _ in range(half)] for draw in (wall.draw_front, wall.draw_back)
    )
    return dealt, front, back
