"""Scoring a real table: its reported tiles are checked, laid out, and billed as in the engine."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace

import numpy as np

from chaguan.core.errors import ChaguanError
from chaguan.core.jit import Struct
from chaguan.wenling.engine.table import (
    NOBODY,
    SETS,
    TABLE,
    How,
    Shape,
    add_meld,
    lay_table,
    set_rules,
    take_tile,
)
from chaguan.wenling.notation.hands import Meld
from chaguan.wenling.rules import WenlingRules
from chaguan.wenling.scorer.errors import Impossible
from chaguan.wenling.scorer.parse import Holding, read_report
from chaguan.wenling.scorer.validate import check_how, check_sizes, check_tuitu
from chaguan.wenling.scoring.bill import WenlingBill
from chaguan.wenling.scoring.itemise import bill_of
from chaguan.wenling.shapes.kernels import is_complete
from chaguan.wenling.tiles import KINDS, NAMES, NO_TILE, SUPPLY, starts_chow


def score(table: object) -> WenlingBill:
    """The bill of a finished table. One that cannot happen raises a `ValueError` that says why."""
    report = read_report(table)
    win, seats = report.win, dict(enumerate(report.seats))
    check_how(report)
    laid = new_table(report.rules, report.dealer, report.indicator)
    winner = seats[win.seat]
    won = [] if win.tile == NO_TILE else [win.tile]
    if won and win.giver != NOBODY and int(laid["wild_kinds"]) >> win.tile & 1:
        raise ChaguanError(Impossible.WILD_CLAIMED, seat=win.seat, tile=NAMES[win.tile])
    implied = {win.seat: replace(winner, hand=winner.hand + won)}
    if won and win.how == How.ROBBED_KONG and seats[win.giver].total is not None:
        implied[win.giver] = replace(seats[win.giver], melds=[Meld(Shape.PUNG, win.tile)])
    check_tiles(laid, seats | implied)
    check_sizes(report)

    for seat, holding in seats.items():
        lay_holding(laid, seat, holding)
    check_tuitu(laid, report)
    laid["winner"], laid["how"], laid["winning_tile"] = win.seat, win.how, win.tile
    laid["giver"], laid["late"] = win.giver, win.late
    if won and winner.total is None:
        take_tile(laid, win.seat, win.tile)
        if win.giver == NOBODY:
            check_tuitu(laid, report)
        hand, wilds = laid["hands"][win.seat], int(laid["wilds"][win.seat])
        if not is_complete(hand, wilds, SETS - len(winner.melds)):
            raise ChaguanError(Impossible.NO_SHAPE, seat=win.seat)
    stated = {seat: holding.total for seat, holding in seats.items() if holding.total is not None}
    return bill_of(laid, stated)


def new_table(rules: WenlingRules, dealer: int, indicator: int) -> Struct:
    table = np.zeros(1, TABLE)[0]
    set_rules(table, rules)
    lay_table(table, dealer, indicator)
    return table


def check_tiles(table: Struct, seats: Mapping[int, Holding]) -> None:
    """Each tile exists, and is where its kind may be."""
    wild, bonus = int(table["wild_kinds"]), int(table["bonus_kinds"])
    seen = Counter([int(table["indicator"])])
    for seat, holding in seats.items():
        for reason, tiles, forbidden in (
            (Impossible.WILD_IN_MELD, holding.melded, wild),
            (Impossible.BONUS_IN_HAND, holding.hand + holding.melded, bonus),
            (Impossible.WILD_ASIDE, holding.aside, wild),
            (Impossible.NOT_BONUS, holding.aside, ~bonus),
        ):
            for tile in tiles:
                if forbidden >> tile & 1:
                    raise ChaguanError(reason, seat=seat, tile=NAMES[tile])
        for tile in holding.tiles:
            seen[tile] += 1
            if seen[tile] > SUPPLY[tile]:
                raise ChaguanError(Impossible.TOO_MANY_COPIES, seat=seat, tile=NAMES[tile])


def declarable(table: Struct, shape: Shape) -> list[int]:
    """The lowest tile of each meld of this shape that `check_tiles` lets a seat hold."""
    barred = int(table["wild_kinds"]) | int(table["bonus_kinds"])
    return [
        lowest
        for lowest in range(KINDS)
        if shape != Shape.CHOW or starts_chow(lowest)
        if not any(barred >> tile & 1 for tile in Meld(shape, lowest).tiles)
    ]


def lay_holding(table: Struct, seat: int, holding: Holding) -> None:
    """Put checked tiles in front of a seat."""
    for tile in holding.hand:
        take_tile(table, seat, tile)
    for meld in holding.melds:
        add_meld(table, seat, meld.shape.value, meld.lowest)
    for tile in holding.aside:
        table["aside"][seat, tile] += 1
