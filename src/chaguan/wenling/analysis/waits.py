"""What a hand waits for, and where each discard would leave it: for a table's aids and the helper.

``unseen`` counts, for each of the 42 kinds, the copies that the seat has not seen.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from chaguan.core.game import Memory
from chaguan.core.jit import Struct, kernel, wide
from chaguan.wenling.engine.table import TABLE, WILDS
from chaguan.wenling.scoring.payments import win_value
from chaguan.wenling.shapes.kernels import steps, useful_kinds
from chaguan.wenling.tiles import ALL_KINDS, KINDS, NAMES, NO_TILE, includes, names_of

_ROW = 3 + ALL_KINDS  # a discard's shanten, its useful tiles, the number of their kinds, the kinds
_NEVER = -1  # as the total of a wild that is claimed


@dataclass(frozen=True, slots=True)
class WaitAid:
    """A tile that would complete the hand (听牌), and the winner's total that it would make."""

    tile: str
    unseen: int  # copies that this seat has not seen
    claimed: int | None  # on another seat's discard; None for a wild, which is never discarded
    drawn: int


@dataclass(slots=True, unsafe_hash=True)  # a frozen one would cost more to make than to work out
class DiscardAid:
    """Where a discard would leave the hand."""

    tile: str
    shanten: int  # steps from ready; 0 is ready
    useful: int  # unseen tiles that would bring it a step nearer
    useful_kinds: tuple[str, ...]
    waits: tuple[WaitAid, ...]  # empty unless it would be ready


@kernel
def seat_steps(table: Struct, seat: int) -> int:
    return steps(table["hands"][seat], wide(table["wilds"][seat]), _sets(table, seat))


def useful_tiles(table: Struct, seat: int) -> list[int]:
    """The kinds that would bring a hand with no discard to make a step nearer; wilds come last."""
    kinds = np.empty(ALL_KINDS, np.uint8)
    useful: list[int] = kinds[: _list_useful(table, seat, kinds)].tolist()
    return useful


def waits_of(table: Struct, seat: int, unseen: Sequence[int]) -> tuple[WaitAid, ...]:
    """Nothing unless the hand, which has no discard to make, is ready."""
    return _waits(_copy_of(table), seat, NO_TILE, unseen)


def after_discards(
    table: Struct, seat: int, tiles: Sequence[int], unseen: Sequence[int]
) -> list[DiscardAid]:
    """One for each of these kinds."""
    memory, rows = _copy_of(table), np.empty((len(tiles), _ROW), np.uint8)
    _try_discards(memory, seat, np.array(tiles, np.uint8), np.array(unseen, np.int8), rows)
    found, aids = rows.tobytes(), []
    for tile, at in zip(tiles, range(0, len(found), _ROW), strict=True):
        shanten, useful, kinds = found[at], found[at + 1], found[at + 3 : at + 3 + found[at + 2]]
        waits = () if shanten else _waits(memory, seat, tile, unseen)
        aids.append(DiscardAid(NAMES[tile], shanten, useful, names_of(kinds), waits))
    return aids


def _copy_of(table: Struct) -> Memory:
    """Kernels take bytes at a tenth of the cost of a record."""
    return np.frombuffer(bytearray(table.tobytes()), np.uint8)


def _waits(memory: Memory, seat: int, discard: int, unseen: Sequence[int]) -> tuple[WaitAid, ...]:
    kinds, values = np.empty(ALL_KINDS, np.uint8), np.empty((ALL_KINDS, 2), np.int64)
    count = _value_waits(memory, seat, discard, kinds, values)
    return tuple(
        WaitAid(NAMES[tile], int(unseen[tile]), None if claimed == _NEVER else claimed, drawn)
        for tile, (claimed, drawn) in zip(kinds.data, values[:count].tolist(), strict=False)
    )


@kernel
def _value_waits(
    memory: Memory, seat: int, discard: int, kinds: NDArray[np.uint8], values: NDArray[np.int64]
) -> int:
    """Write each wait after the discard, if any, and its total claimed and drawn; count them."""
    table = memory.view(TABLE)[0]
    if discard != NO_TILE:
        table["hands"][seat, discard] -= 1
    count = 0 if seat_steps(table, seat) else _list_useful(table, seat, kinds)
    for place in range(count):
        tile = wide(kinds[place])
        for drawn in range(2):
            can_win = drawn or not includes(wide(table["wild_kinds"]), tile)
            values[place, drawn] = win_value(table, seat, tile, drawn == 1) if can_win else _NEVER
    if discard != NO_TILE:
        table["hands"][seat, discard] += 1
    return count


@kernel
def _try_discards(
    memory: Memory, seat: int, tiles: NDArray[np.uint8], unseen: NDArray[np.int8], rows: Memory
) -> None:
    table = memory.view(TABLE)[0]
    for place, tile in enumerate(tiles):
        row, kinds = rows[place], rows[place][3:]
        table["hands"][seat, tile] -= 1
        row[0], row[1], row[2] = seat_steps(table, seat), 0, 0
        for kind in kinds[: _list_useful(table, seat, kinds)]:
            if unseen[kind]:
                kinds[row[2]] = kind
                row[1] += unseen[kind]
                row[2] += 1
        table["hands"][seat, tile] += 1


@kernel
def _list_useful(table: Struct, seat: int, kinds: NDArray[np.uint8]) -> int:
    """Write the kinds of `useful_tiles`, and count them."""
    wilds, wild = wide(table["wilds"][seat]), wide(table["wild_kinds"])
    natural = useful_kinds(table["hands"][seat], wilds, _sets(table, seat))
    spare = wild if wilds < WILDS else 0
    if wild & (wild - 1):  # flowers, of which there is one each
        for held in table["wild_tiles"][seat, :wilds]:
            spare &= ~(1 << held)
    count = 0
    for useful in natural & ~wild & ~table["bonus_kinds"], spare:
        for kind in range(ALL_KINDS):
            if includes(useful, kind):
                kinds[count] = kind
                count += 1
    return count


@kernel
def _sets(table: Struct, seat: int) -> int:
    """How many the concealed tiles must make. The helper may not have been told of the melds."""
    tiles = wide(table["wilds"][seat])
    for kind in range(KINDS):
        tiles += table["hands"][seat, kind]
    return tiles // 3
