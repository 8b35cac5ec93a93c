"""Writing out what the scoring kernels found as a bill."""

from collections.abc import Iterator, Mapping
from itertools import permutations

import numpy as np

from chaguan.core.game import SEATS
from chaguan.core.jit import Struct
from chaguan.wenling.engine.table import NOBODY, TABLE, How, Shape, group_tiles
from chaguan.wenling.notation.tiles import tiles_in
from chaguan.wenling.scoring.bill import (
    WenlingBill,
    WenlingBillTile,
    WenlingGroup,
    WenlingLine,
    WenlingPayment,
    WenlingSeatBill,
    WenlingWin,
)
from chaguan.wenling.scoring.items import ITEM_NAMES
from chaguan.wenling.scoring.payments import count_seat, liable_seat, owed, settles_in_full
from chaguan.wenling.scoring.winner import final_shape
from chaguan.wenling.tiles import EAST, NAMES, NO_TILE, seat_wind

_NATURAL = tuple(WenlingBillTile(name) for name in NAMES)


def bill_of(finished: Struct, stated: Mapping[int, int] | None = None) -> WenlingBill:
    """The bill of a finished hand. A seat with a stated total is not counted."""
    table = np.frombuffer(bytearray(finished.tobytes()), TABLE)[0]  # scoring writes in it
    seats = tuple(_seat_bill(table, seat, (stated or {}).get(seat)) for seat in range(SEATS))
    table["totals"] = totals = tuple(seat.total for seat in seats)
    payments = tuple(_payments(table))
    scores = [0] * SEATS
    for payment in payments:
        scores[payment.payer] -= payment.amount
        scores[payment.payee] += payment.amount
    return WenlingBill(
        dealer=int(table["dealer"]),
        indicator=NAMES[table["indicator"]],
        nao=bool(table["nao"]),
        win=_win(table),
        seats=seats,
        payments=payments,
        totals=totals,
        scores=tuple(scores),
    )


def lines_of(tally: Struct) -> tuple[WenlingLine, ...]:
    columns = ("line_items", "line_tiles", "line_hu", "line_tai")
    return tuple(
        WenlingLine(ITEM_NAMES[item], _name(tile), hu, tai, limit=bool(tally["limit"]))
        for item, tile, hu, tai in _rows(tally, *columns)
    )


def _seat_bill(table: Struct, seat: int, stated: int | None) -> WenlingSeatBill:
    tally = table["tally"]
    if stated is None and table["winner"] != NOBODY:
        total = count_seat(table, seat)
    else:
        total = stated or 0
        table["reading"]["size"] = tally["size"] = tally["hu"] = tally["tai"] = 0
    naturals = tiles_in(table["hands"][seat].tolist())
    wilds = table["wild_tiles"][seat, : table["wilds"][seat]].tolist()
    groups = (*_melds(table, seat), *_read_groups(table, naturals, wilds))
    loose = [WenlingBillTile(NAMES[tile], wild=True) for tile in wilds]
    return WenlingSeatBill(
        wind=NAMES[EAST + seat_wind(seat, int(table["dealer"]))],
        groups=groups,
        loose=(*loose, *(_NATURAL[tile] for tile in naturals)),
        aside=tuple(NAMES[tile] for tile in tiles_in(table["aside"][seat].tolist())),
        lines=lines_of(tally),
        hu=int(tally["hu"]),
        tai=int(tally["tai"]),
        total=total,
        limit=total == int(table["rules"]["limit"]),
        stated=stated is not None,
    )


def _melds(table: Struct, seat: int) -> Iterator[WenlingGroup]:
    for meld in range(table["melds"][seat]):
        shape = int(table["meld_shapes"][seat, meld])
        tiles = group_tiles(shape, int(table["meld_tiles"][seat, meld]))
        yield WenlingGroup(
            Shape(shape).word, tuple(_NATURAL[tile] for tile in tiles), declared=True
        )


def _read_groups(table: Struct, naturals: list[int], wilds: list[int]) -> list[WenlingGroup]:
    """The groups of the table's reading, the pair last. Their tiles leave the two lists."""
    reading, groups = table["reading"], []
    winning_place = int(reading["winning_group"]), int(reading["winning_place"])
    for group, (lowest, wild_places) in enumerate(_rows(reading, "tiles", "wilds")):
        shape, tiles = final_shape(table, reading, group), []
        for place, kind in enumerate(group_tiles(shape, lowest)):
            winning = (group, place) == winning_place
            if wild_places >> place & 1:
                # A drawn wild is the last one taken.
                face = wilds.pop(-1 if winning else 0)
                tiles.append(WenlingBillTile(NAMES[face], True, NAMES[kind], winning))
            else:
                naturals.remove(kind)
                tiles.append(
                    WenlingBillTile(NAMES[kind], winning=True) if winning else _NATURAL[kind]
                )
        groups.append(WenlingGroup(Shape(shape).word, tuple(tiles), declared=False))
    return sorted(groups, key=lambda group: group.shape == "pair")


def _win(table: Struct) -> WenlingWin | None:
    if table["winner"] == NOBODY:
        return None
    return WenlingWin(
        seat=int(table["winner"]),
        how=How(table["how"]).word,
        tile=_name(table["winning_tile"]),
        giver=None if table["giver"] == NOBODY else int(table["giver"]),
        liable=int(liable_seat(table)) != NOBODY,
    )


def _payments(table: Struct) -> Iterator[WenlingPayment]:
    """Those to the winner come first."""
    winner, liable = int(table["winner"]), liable_seat(table)
    for payer, payee in sorted(permutations(range(SEATS), 2), key=lambda two: two[1] != winner):
        if not (amount := int(owed(table, payer, payee))):
            continue
        if payee == winner:
            yield WenlingPayment(payer, payee, amount, "liability" if payer == liable else "win")
        else:
            full = settles_in_full(table, payer, payee)
            yield WenlingPayment(payer, payee, amount, "difference" if full else "half_difference")


def _rows(record: Struct, *columns: str) -> Iterator[tuple[int, ...]]:
    size = int(record["size"])
    return zip(*(record[column].tolist()[:size] for column in columns), strict=True)


def _name(tile: int) -> str | None:
    return None if tile == NO_TILE else NAMES[tile]
