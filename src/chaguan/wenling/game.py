"""A hand of Wenling mahjong as Python plays it: text in, checked, and one kernel call a move."""

from collections.abc import Callable, Sequence
from functools import cache
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from chaguan.core import rng
from chaguan.core.game import SEATS, Deal, Game, Memory, Opening, Scores, checked_seat
from chaguan.core.jit import Struct
from chaguan.wenling.engine.actions import ACTION_NUMBERS, ACTIONS, parse_action
from chaguan.wenling.engine.deal import DECK, read_deal, write_deal
from chaguan.wenling.engine.driver import (
    REFUSED,
    deal_given,
    deal_random,
    play_at_random,
    try_action,
)
from chaguan.wenling.engine.explain import explain
from chaguan.wenling.engine.state import MOST_LEGAL, STATE, blank_memory, state_in
from chaguan.wenling.engine.table import NOBODY
from chaguan.wenling.engine.viewing import Scene
from chaguan.wenling.engine.wall import DIE_FACES
from chaguan.wenling.rules import WenlingRules
from chaguan.wenling.view import WenlingView

_DEFAULT_RULES = WenlingRules()
_SEATS_IN = [tuple(seat for seat in range(SEATS) if mask >> seat & 1) for mask in range(1 << SEATS)]
_OFFSETS = {name: field[1] for name, field in (STATE.fields or {}).items()}
_LEGAL, _LEGAL_COUNT = _OFFSETS["legal"], _OFFSETS["legal_count"]
_blank_memory = cache(blank_memory)


class Wenling(Game[WenlingView]):
    __slots__ = ("_actions", "_bytes", "_scene", "memory", "rules", "waiting")

    name = "wenling"
    house_rules = WenlingRules
    deck = DECK
    rules: WenlingRules

    def __init__(
        self, seed: int | None = None, deal: Deal | None = None, rules: object = None
    ) -> None:
        self.rules = _DEFAULT_RULES if rules is None else WenlingRules.parse(rules)
        self._hold(_blank_memory(self.rules), [])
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
        self._scene: Scene | None = None

    def view(self, seat: int | None) -> WenlingView:
        if self._scene is None:
            self._scene = Scene(self._state, self.rules)
        if seat is None:
            return self._scene.view(None, ())
        seat = checked_seat(seat)
        return self._scene.view(seat, tuple(self.legal_actions(seat)))

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.__setstate__(self.__getstate__())
        return twin

    @property
    def scores(self) -> Scores | None:
        return None if self.waiting else tuple(self._state["scores"].tolist())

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

    @classmethod
    def deal_from(
        cls, shuffled: Sequence[str], below: Callable[[int], int], opening: Opening
    ) -> dict[str, Any]:
        dice = [[1 + below(DIE_FACES) for _ in range(2)] for _ in range(2)]
        return {"dealer": opening.dealer, "dice": dice, "wall": "".join(shuffled)}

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
        return self.rules, self.waiting, self.memory, self._actions

    def __setstate__(self, saved: tuple[Any, ...]) -> None:
        self.rules, self.waiting, memory, actions = saved
        self._hold(memory, actions)

    @property
    def _state(self) -> Struct:
        return state_in(self.memory)

    def _hold(self, memory: Memory, actions: list[tuple[int, str]]) -> None:
        """Take copies of a state and of the actions that led to it."""
        self.memory = memory.copy()
        self._bytes = self.memory.data
        self._actions = actions.copy()
        self._scene = None
