"""The hand helper: how near any one hand is, its best discards, and what its waits are worth."""

from collections import Counter
from dataclasses import dataclass, replace

from chaguan.core import checks
from chaguan.core.errors import ChaguanError
from chaguan.core.jit import Struct
from chaguan.wenling.analysis.waits import (
    DiscardAid,
    WaitAid,
    after_discards,
    seat_steps,
    useful_tiles,
    waits_of,
)
from chaguan.wenling.engine.table import FULL_HAND
from chaguan.wenling.notation.tiles import name_wild_flowers
from chaguan.wenling.rules import WenlingRules
from chaguan.wenling.scorer.parse import Holding, read_holding, read_seat, read_tile
from chaguan.wenling.scorer.score import check_tiles, lay_holding, new_table
from chaguan.wenling.scoring.payments import has_tuitu, win_value
from chaguan.wenling.shapes.shanten import NoHand
from chaguan.wenling.tiles import KINDS, NAMES, NO_TILE, SUPPLY


@dataclass(frozen=True, slots=True)
class WinValue:
    """A complete hand's total, if this was the tile that completed it."""

    tile: str
    claimed: int | None  # None for a wild, which is never discarded
    drawn: int


@dataclass(frozen=True, slots=True)
class WenlingAnalysis:
    shanten: int  # with a discard to make, after the best one; -1 is complete
    tuitu: bool  # it wins as it is, so nothing more is listed
    whole: bool  # all 16 or 17 tiles were given; if not, the waits' values are of those given
    useful_kinds: tuple[str, ...] = ()  # with no discard to make, what brings it a step nearer
    useful: int = 0  # unseen tiles of those kinds
    waits: tuple[WaitAid, ...] = ()
    discards: tuple[DiscardAid, ...] = ()  # the best first
    wins: tuple[WinValue, ...] = ()  # of a complete hand, for each kind in it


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
    written = {name: given.get(name) for name in ("hand", "melds", "aside")}
    rules = WenlingRules.parse(given.get("rules"))
    table = new_table(rules, dealer, indicator)
    holding = read_holding(seat, written, indicator, rules)
    name_wild_flowers(indicator, holding.hand, holding.aside)
    holding = _set_bonus_aside(holding, int(table["bonus_kinds"]))
    check_tiles(table, {seat: holding})
    if holding.size > FULL_HAND or holding.size % 3 == 0:
        raise ChaguanError(NoHand.SIZE, size=holding.size)
    bare = table.copy()
    lay_holding(table, seat, holding)

    shanten, whole = seat_steps(table, seat), holding.size >= FULL_HAND - 1
    if has_tuitu(table, seat):
        return WenlingAnalysis(-1, tuitu=True, whole=whole)
    seen = Counter([indicator, *holding.tiles])
    unseen = [supply - seen[tile] for tile, supply in enumerate(SUPPLY)]
    if holding.size % 3 == 2:
        held = [tile for tile in range(KINDS) if table["hands"][seat, tile]]
        discards = sorted(after_discards(table, seat, held, unseen), key=_rank)
        last_tiles = sorted(set(holding.hand)) if shanten < 0 else []
        wins = tuple(_win(bare.copy(), seat, holding, tile) for tile in last_tiles)
        return WenlingAnalysis(shanten, False, whole, discards=tuple(discards), wins=wins)
    useful = [tile for tile in useful_tiles(table, seat) if unseen[tile]]
    return WenlingAnalysis(
        shanten,
        tuitu=False,
        whole=whole,
        useful_kinds=tuple(NAMES[tile] for tile in useful),
        useful=sum(unseen[tile] for tile in useful),
        waits=waits_of(table, seat, unseen),
    )


def _set_bonus_aside(holding: Holding, bonus: int) -> Holding:
    kept = [tile for tile in holding.hand if not bonus >> tile & 1]
    moved = [tile for tile in holding.hand if bonus >> tile & 1]
    return replace(holding, hand=kept, aside=holding.aside + moved)


def _win(table: Struct, seat: int, holding: Holding, last: int) -> WinValue:
    """The table has no tiles on it yet."""
    waiting = holding.hand.copy()
    waiting.remove(last)
    lay_holding(table, seat, replace(holding, hand=waiting))
    is_wild = int(table["wild_kinds"]) >> last & 1
    claimed = None if is_wild else win_value(table, seat, last, False)
    return WinValue(NAMES[last], claimed, drawn=win_value(table, seat, last, True))


def _rank(discard: DiscardAid) -> tuple[int, int, int]:
    value = sum(wait.unseen * wait.drawn for wait in discard.waits)
    return discard.shanten, -discard.useful, -value
