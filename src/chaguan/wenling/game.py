"""A hand of Wenling mahjong as Python plays it: text in, checked, and one kernel call a move."""

import random
import struct
from collections.abc import Callable, Sequence
from operator import itemgetter
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from chaguan.core import rng
from chaguan.core.game import SEATS, Deal, Game, Memory, Opening, Scores, checked_seat
from chaguan.core.jit import Struct
from chaguan.core.view import SPECTATOR, locate, view_maker
from chaguan.wenling.engine import determinize
from chaguan.wenling.engine.actions import ACTION_NUMBERS, ACTIONS, parse_action
from chaguan.wenling.engine.blanking import SEEN_AT, blank, new_buffer
from chaguan.wenling.engine.deal import DECK, read_deal, write_deal
from chaguan.wenling.engine.decoding import decode
from chaguan.wenling.engine.driver import (
    REFUSED,
    deal_given,
    deal_random,
    play_at_random,
    try_action,
)
from chaguan.wenling.engine.explain import explain
from chaguan.wenling.engine.state import MOST_LEGAL, STATE, Phase, blank_memory, state_in
from chaguan.wenling.engine.table import NOBODY
from chaguan.wenling.engine.wall import DIE_FACES
from chaguan.wenling.rules import WenlingRules
from chaguan.wenling.view import WenlingView

_DEFAULT_RULES = WenlingRules()
_new_view = view_maker(WenlingView)
_SEATS_IN = [tuple(seat for seat in range(SEATS) if mask >> seat & 1) for mask in range(1 << SEATS)]
_LEGAL, _LEGAL_COUNT, _PHASE = (locate(STATE, f)[0] for f in ("legal", "legal_count", "phase"))
_read_phase = struct.Struct("q").unpack_from


class Wenling(Game[WenlingView]):
    __slots__ = ("_actions", "_buffer", "_bytes", "_seen", "memory", "rules", "waiting")

    name = "wenling"
    house_rules = WenlingRules
    deck = DECK
    rules: WenlingRules

    def __init__(
        self, seed: int | None = None, deal: Deal | None = None, rules: object = None
    ) -> None:
        self.rules = _DEFAULT_RULES if rules is None else WenlingRules.parse(rules)
        self._hold(new_buffer(self.rules), [])
        if deal is None:
            waiting = deal_random(self.memory, rng.generator(seed))
        else:
            waiting = deal_given(self.memory, read_deal(self._state, deal))
        self.waiting = _SEATS_IN[waiting]

    def legal_actions(self, seat: int) -> list[str]:
        if type(seat) is not int or seat not in self.waiting:
            seat = checked_seat(seat)
            if seat not in self.waiting:
                return []
        first = _LEGAL + seat * MOST_LEGAL
        numbers = self._bytes[first : first + self._bytes[_LEGAL_COUNT + seat]]
        return [ACTIONS[number] for number in numbers]

    def play(self, seat: int, action: str) -> None:
        if type(seat) is not int or not 0 <= seat < SEATS:
            seat = checked_seat(seat)
        try:
            number = ACTION_NUMBERS[action]
        except (KeyError, TypeError):
            number = parse_action(action)
        waiting = try_action(self.memory, seat, number)
        if waiting == REFUSED:
            raise explain(self.view(seat), seat, ACTIONS[number])
        self.waiting = _SEATS_IN[waiting]
        self._actions.append((seat, ACTIONS[number]))

    def view(self, seat: int | None) -> WenlingView:
        if seat is not None and (type(seat) is not int or not 0 <= seat < SEATS):
            seat = checked_seat(seat)
        legal: tuple[str, ...] = ()
        if count := blank(self._buffer, SPECTATOR if seat is None else seat):
            first = _LEGAL + (seat or 0) * MOST_LEGAL
            listed = itemgetter(*self._bytes[first : first + count])(ACTIONS)
            legal = listed if count > 1 else (listed,)
        return _new_view((decode, self._seen.tobytes(), self.rules, seat, "wenling"), legal)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__setstate__(self.__getstate__())
        return twin

    @property
    def scores(self) -> Scores | None:
        return None if self.waiting else tuple(self._state["scores"].tolist())

    @property
    def turn(self) -> int | None:
        return self.waiting[0] if _read_phase(self._bytes, _PHASE)[0] == Phase.TURN else None

    @property
    def winner(self) -> int | None:
        winner = int(self._state["table"]["winner"])
        return None if winner == NOBODY else winner

    @property
    def deal(self) -> dict[str, Any]:
        return write_deal(self._state)

    @property
    def actions(self) -> tuple[tuple[int, str], ...]:
        return tuple(self._actions)

    @property
    def last_action(self) -> str:
        return self._actions[-1][1]

    @classmethod
    def deal_from(
        cls, shuffled: Sequence[str], below: Callable[[int], int], opening: Opening
    ) -> dict[str, Any]:
        dice = [[1 + below(DIE_FACES) for _ in range(2)] for _ in range(2)]
        return {"dealer": opening.dealer, "dice": dice, "wall": "".join(shuffled)}

    @classmethod
    def guess(cls, view: WenlingView, chance: random.Random) -> Self:
        deal, moves = determinize.guess_deal(view, chance)
        game = cls(None, deal, view.rules)
        determinize.retrace(game, view, moves)
        return game

    @classmethod
    def next_opening(cls, opening: Opening, winner: int | None, rules: WenlingRules) -> Opening:
        stays = rules.dealer_stays_on_draw if winner is None else winner == opening.dealer
        return Opening(opening.dealer if stays else (opening.dealer + 1) % SEATS)

    @classmethod
    def play_out(cls, seed: np.uint64, first: int, scores: NDArray[np.int64]) -> int:
        return play_at_random(blank_memory(_DEFAULT_RULES), rng.generator(0), seed, first, scores)

    def __str__(self) -> str:
        return str(self.view(None))

    def __getstate__(self) -> tuple[Any, ...]:
        return self.rules, self.waiting, self._buffer, self._actions

    def __setstate__(self, saved: tuple[Any, ...]) -> None:
        self.rules, self.waiting, buffer, actions = saved
        self._hold(buffer.copy(), actions.copy())

    @property
    def _state(self) -> Struct:
        return state_in(self.memory)

    def _hold(self, buffer: Memory, actions: list[tuple[int, str]]) -> None:
        """The buffer holds the engine's memory, then room to make a view in."""
        self._buffer, self.memory, self._bytes = buffer, buffer[:SEEN_AT], buffer.data
        self._seen = self._bytes[SEEN_AT:]
        self._actions = actions
