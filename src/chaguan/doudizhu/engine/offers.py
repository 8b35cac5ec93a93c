"""Who is to act and what is legal, as one number: Python takes that from a kernel most quickly.

Three decisions in four have so few actions that the number holds them all, and these recur.
"""

from operator import itemgetter
from struct import Struct

import numpy as np

from chaguan.core.game import SEATS, Memory
from chaguan.core.jit import kernel
from chaguan.doudizhu.engine.driver import LISTED
from chaguan.doudizhu.engine.state import NOBODY
from chaguan.doudizhu.plays import ACTION_COUNT, ACTIONS

Offer = tuple[int, tuple[int, ...], tuple[str, ...]]
"""The seat to act, the same as `Game.waiting`, and its legal actions."""

_TURNS, _BASE = SEATS + 1, ACTION_COUNT + 1
_MOST_PACKED = 4  # actions
_MOST_KEPT = 1 << 15  # offers
_WHO = (*((seat, (seat,)) for seat in range(SEATS)), (NOBODY, ()))
_READERS = tuple(Struct(f"{count}q").unpack_from for count in range(ACTION_COUNT))


@kernel
def pack_offer(memory: Memory, turn: int, count: int) -> int:
    """The actions are the digits of a number. If there are too many, it is minus their count."""
    listed, packed = memory[LISTED : LISTED + 8 * _MOST_PACKED].view(np.int64), 0
    for place in range(count if count <= _MOST_PACKED else 0):
        packed = packed * _BASE + int(listed[count - 1 - place]) + 1
    return (packed if count <= _MOST_PACKED else -count) * _TURNS + int(turn) % _TURNS


class _ShortOffers(dict[int, Offer]):
    """By their codes, which are not negative. `lru_cache` would take twice as long to find one."""

    def __missing__(self, code: int) -> Offer:
        packed, turn = divmod(code, _TURNS)
        actions = []
        while packed:
            packed, digit = divmod(packed, _BASE)
            actions.append(ACTIONS[digit - 1])
        if len(self) >= _MOST_KEPT:
            self.clear()
        return self.setdefault(code, (*_WHO[turn], tuple(actions)))


SHORT_OFFERS = _ShortOffers()


def long_offer(code: int, listed: memoryview) -> Offer:
    turn, waiting = _WHO[code % _TURNS]
    return turn, waiting, itemgetter(*_READERS[-(code // _TURNS)](listed))(ACTIONS)
