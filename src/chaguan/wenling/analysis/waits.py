"""What a hand waits for, and where each discard would leave it: for a table's aids and the helper.

``unseen`` counts, for each of the 42 kinds, the copies that the seat has not seen.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from chaguan.core.jit import Struct
from chaguan.wenling.engine.table import WILDS
from chaguan.wenling.notation.tiles import kinds_in
from chaguan.wenling.scoring.payments import win_value
from chaguan.wenling.shapes.kernels import steps, useful_kinds
from chaguan.wenling.tiles import NAMES


@dataclass(frozen=True, slots=True)
class WaitAid:
    """A tile that would complete the hand (听牌), and the winner's total that it would make."""

    tile: str
    unseen: int  # copies that this seat has not seen
    claimed: int | None  # on another seat's discard; None for a wild, which is never discarded
    drawn: int


@dataclass(frozen=True, slots=True)
class DiscardAid:
    """Where a discard would leave the hand."""

    tile: str
    shanten: int  # steps from ready; 0 is ready
    useful: int  # unseen tiles that would bring it a step nearer
    useful_kinds: tuple[str, ...]
    waits: tuple[WaitAid, ...]  # empty unless it would be ready


def seat_steps(table: Struct, seat: int) -> int:
    return steps(table["hands"][seat], int(table["wilds"][seat]), _sets(table, seat))


def useful_tiles(table: Struct, seat: int) -> list[int]:
    """The kinds that would bring a hand with no discard to make a step nearer; wilds come last."""
    wilds, wild = int(table["wilds"][seat]), int(table["wild_kinds"])
    natural = useful_kinds(table["hands"][seat], wilds, _sets(table, seat))
    held = table["wild_tiles"][seat, :wilds].tolist() if wild.bit_count() > 1 else []
    spare_wilds = [tile for tile in kinds_in(wild) if tile not in held and wilds < WILDS]
    return kinds_in(natural & ~wild & ~int(table["bonus_kinds"])) + spare_wilds


def waits_of(table: Struct, seat: int, unseen: Sequence[int]) -> tuple[WaitAid, ...]:
    """Nothing unless the hand, which has no discard to make, is ready."""
    if seat_steps(table, seat):
        return ()
    wild = int(table["wild_kinds"])
    return tuple(
        WaitAid(
            NAMES[tile],
            int(unseen[tile]),
            claimed=None if wild >> tile & 1 else win_value(table, seat, tile, False),
            drawn=win_value(table, seat, tile, True),
        )
        for tile in useful_tiles(table, seat)
    )


def after_discard(table: Struct, seat: int, tile: int, unseen: Sequence[int]) -> DiscardAid:
    """The table is left as it was."""
    table["hands"][seat, tile] -= 1
    useful = [kind for kind in useful_tiles(table, seat) if unseen[kind]]
    aid = DiscardAid(
        NAMES[tile],
        shanten=seat_steps(table, seat),
        useful=sum(int(unseen[kind]) for kind in useful),
        useful_kinds=tuple(NAMES[kind] for kind in useful),
        waits=waits_of(table, seat, unseen),
    )
    table["hands"][seat, tile] += 1
    return aid


def _sets(table: Struct, seat: int) -> int:
    """How many the concealed tiles must make. The helper may not have been told of the melds."""
    return int(sum(table["hands"][seat].tolist()) + table["wilds"][seat]) // 3
