"""Each seat's total, and who pays whom."""

from typing import Any

from numpy.typing import NDArray

from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, kernel, wide
from chaguan.wenling.engine.table import NOBODY, WILDS, How, take_tile
from chaguan.wenling.scoring.loser import count_loser
from chaguan.wenling.scoring.tally import is_valued, total
from chaguan.wenling.scoring.winner import count_winner
from chaguan.wenling.tiles import COPIES, EAST, FIRST_FLOWER, FLOWER_GROUP, KINDS, WHITE, includes


@kernel
def has_tuitu(table: Struct, seat: int) -> bool:
    """推土: a win that needs no shape."""
    return has_tuitu_in_hand(table, seat) or has_tuitu_aside(table, seat)


@kernel
def has_tuitu_in_hand(table: Struct, seat: int) -> bool:
    if table["rules"]["honour_kong_tuitu"]:
        for tile in range(EAST, KINDS):
            if table["hands"][seat, tile] == COPIES and is_valued(table, seat, tile):
                return True
    return bool(table["wilds"][seat] == WILDS)


@kernel
def has_tuitu_aside(table: Struct, seat: int) -> bool:
    aside = table["aside"][seat]
    for dragon in range(WHITE, KINDS):
        if aside[dragon] == COPIES:
            return True
    for flower in range(FIRST_FLOWER, FIRST_FLOWER + FLOWER_GROUP):
        if not aside[flower] and not aside[flower + FLOWER_GROUP]:
            return False
    return True


@kernel
def count_seat(table: Struct, seat: int) -> int:
    """The seat's total by its best reading, which is left in the table with its tally."""
    if seat == table["winner"]:
        count_winner(table, seat)
    else:
        count_loser(table, seat)
    return total(table)


@kernel
def win_value(table: Struct, seat: int, tile: int, drawn: bool) -> int:
    """The seat's total if it won on this tile, which is no bonus tile; 0 if that is no win."""
    ending = table["how"], table["winning_tile"], table["giver"]
    take_tile(table, seat, tile)
    table["winning_tile"] = tile
    table["giver"] = NOBODY if drawn else (seat + 1) % SEATS
    table["how"] = How.SELF_DRAW if drawn else How.DISCARD
    if drawn and has_tuitu(table, seat):
        table["how"] = How.TUITU
    count_winner(table, seat)
    if includes(table["wild_kinds"], tile):
        table["wilds"][seat] -= 1
    else:
        table["hands"][seat, tile] -= 1
    table["how"], table["winning_tile"], table["giver"] = ending
    return total(table)


@kernel
def pays_for_all(table: Struct, late: bool) -> bool:
    return late and table["rules"]["pay_for_all"] != 0


@kernel
def liable_seat(table: Struct) -> int:
    """The seat that pays the winner for all three (包三家), or NOBODY."""
    return wide(table["giver"]) if pays_for_all(table, table["late"]) else NOBODY


@kernel
def settles_in_full(table: Struct, loser: int, other: int) -> bool:
    return bool(loser == table["dealer"] or other == table["dealer"])


@kernel
def owed(table: Struct, payer: int, payee: int) -> int:
    """What one seat pays another, once the totals are in the table."""
    winner, liable = table["winner"], liable_seat(table)
    amount = wide(table["totals"][payee])
    if payer == winner or payee == liable:
        return 0
    if payee == winner:
        if liable == NOBODY:
            return amount
        return 3 * amount if payer == liable else 0
    difference = max(amount - int(table["totals"][payer]), 0)
    return difference if settles_in_full(table, payer, payee) else difference // 2


@kernel
def score_range(table: Struct) -> tuple[int, int]:
    """The least and the most that a seat can score in one hand."""
    limit, others = wide(table["rules"]["limit"]), SEATS - 1
    to_winner = others * limit if table["rules"]["pay_for_all"] else limit
    return -to_winner - (others - 1) * limit, others * limit


@kernel
def settle(table: Struct, scores: NDArray[Any]) -> None:
    """Write the totals into the table, and what each seat gains into the scores."""
    for seat in range(SEATS):
        table["totals"][seat] = 0 if table["winner"] == NOBODY else count_seat(table, seat)
    for seat in range(SEATS):
        scores[seat] = 0
        for other in range(SEATS):
            scores[seat] += owed(table, other, seat) - owed(table, seat, other)
