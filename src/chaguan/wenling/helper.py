"""The hand helper: how near any one hand is, its best discards, and what its waits are worth."""

from collections import Counter
from dataclasses import dataclass

from chaguan import checks
from chaguan.errors import ChaguanError
from chaguan.wenling.distance import NoHand
from chaguan.wenling.house_rules import WenlingRules
from chaguan.wenling.outlook import (
    DiscardAid,
    WaitAid,
    after_discard,
    seat_steps,
    useful_tiles,
    waits_of,
)
from chaguan.wenling.report import read_holding, read_seat, read_tile
from chaguan.wenling.scorer import check_tiles, lay_holding, new_table
from chaguan.wenling.scoring import has_tuitu
from chaguan.wenling.table import FULL_HAND
from chaguan.wenling.tiles import KINDS, NAMES, NO_TILE, SUPPLY


@dataclass(frozen=True, slots=True)
class WenlingAnalysis:
    shanten: int  # with a discard to make, after the best one; -1 is complete
    tuitu: bool  # it wins as it is, so nothing more is listed
    whole: bool  # all 16 or 17 tiles were given; if not, the waits' values are of those given
    useful_kinds: tuple[str, ...] = ()  # with no discard to make, what brings it a step nearer
    useful: int = 0  # unseen tiles of those kinds
    waits: tuple[WaitAid, ...] = ()
    discards: tuple[DiscardAid, ...] = ()  # the best first


def analyse(position: object) -> WenlingAnalysis:
    """Analyse a ``hand``, with its ``melds`` and ``aside`` as in a finished table.

    Without an ``indicator`` nothing is wild. The ``seat`` and the ``dealer`` are 0 unless given.
    """
    optional = ("melds", "aside", "indicator", "seat", "dealer", "rules")
    given = checks.fields(position, "the position", ("hand",), optional)
    seat = read_seat(given.get("seat", 0), "the seat")
    dealer = read_seat(given.get("dealer", 0), "the dealer")
    named = given.get("indicator")
    indicator = NO_TILE if named is None else read_tile(named, "the indicator")
    holding = read_holding(seat, {name: given.get(name) for name in ("hand", "melds", "aside")})
    table = new_table(WenlingRules.parse(given.get("rules")), dealer, indicator)
    check_tiles(table, {seat: holding})
    if holding.size > FULL_HAND or holding.size % 3 == 0:
        raise ChaguanError(NoHand.SIZE, size=holding.size)
    lay_holding(table, seat, holding)

    shanten, whole = seat_steps(table, seat), holding.size >= FULL_HAND - 1
    if has_tuitu(table, seat):
        return WenlingAnalysis(-1, tuitu=True, whole=whole)
    seen = Counter([indicator, *holding.tiles])
    unseen = [supply - seen[tile] for tile, supply in enumerate(SUPPLY)]
    if holding.size % 3 == 2:
        held = [tile for tile in range(KINDS) if table["hands"][seat, tile]]
        discards = sorted((after_discard(table, seat, tile, unseen) for tile in held), key=_rank)
        return WenlingAnalysis(shanten, False, whole, discards=tuple(discards))
    useful = [tile for tile in useful_tiles(table, seat) if unseen[tile]]
    return WenlingAnalysis(
        shanten,
        tuitu=False,
        whole=whole,
        useful_kinds=tuple(NAMES[tile] for tile in useful),
        useful=sum(unseen[tile] for tile in useful),
        waits=waits_of(table, seat, unseen),
    )


def _rank(discard: DiscardAid) -> tuple[int, int, int]:
    value = sum(wait.unseen * wait.drawn for wait in discard.waits)
    return discard.shanten, -discard.useful, -value
