"""The itemised bill of a finished hand, with every hand face up. Tiles are names such as "5m"."""

from dataclasses import dataclass
from typing import Literal

from chaguan.wenling.scoring.items import ItemName

WenlingHow = Literal["discard", "robbed kong", "self-draw", "after kong", "tianhu", "dihu", "tuitu"]
WenlingShape = Literal["chow", "pung", "kong", "concealed kong", "concealed pung", "pair"]


@dataclass(frozen=True, slots=True)
class WenlingBillTile:
    tile: str  # its face
    wild: bool = False
    stands_for: str | None = None  # for a wild in a group
    winning: bool = False


@dataclass(frozen=True, slots=True)
class WenlingGroup:
    shape: WenlingShape
    tiles: tuple[WenlingBillTile, ...]
    declared: bool  # a meld on the table, not a reading of the hand


@dataclass(frozen=True, slots=True)
class WenlingLine:
    item: ItemName  # what earns both hu and tai has them on one line
    tile: str | None  # the kind that earned it
    hu: int
    tai: int
    limit: bool  # worth the limit outright


@dataclass(frozen=True, slots=True)
class WenlingSeatBill:
    wind: str  # "1z" for East, who deals, to "4z"
    groups: tuple[WenlingGroup, ...]  # melds, then the best reading: all of it, or what scores
    loose: tuple[WenlingBillTile, ...]  # the rest of the hand
    aside: tuple[str, ...]
    lines: tuple[WenlingLine, ...]
    hu: int
    tai: int
    total: int  # hu × 2 ** tai, rounded up to ten, and at most the limit
    limit: bool  # the total is the limit, outright or by being cut to it
    stated: bool = False  # a real table gave this total, and no tiles


@dataclass(frozen=True, slots=True)
class WenlingWin:
    seat: int
    how: WenlingHow
    tile: str | None  # none for 推土
    giver: int | None  # none for a drawn tile
    liable: bool  # the giver pays for all three (包三家)


@dataclass(frozen=True, slots=True)
class WenlingPayment:
    """``liability`` is the winner's total three times over; a difference is between two losers."""

    payer: int
    payee: int
    amount: int
    reason: Literal["win", "liability", "difference", "half_difference"]


@dataclass(frozen=True, slots=True)
class WenlingBill:
    """Amounts are at a stake of 1. A drawn hand has no win, no lines and no payments."""

    dealer: int
    indicator: str
    nao: bool
    win: WenlingWin | None
    seats: tuple[WenlingSeatBill, ...]
    payments: tuple[WenlingPayment, ...]
    totals: tuple[int, ...]
    scores: tuple[int, ...]

    @property
    def lines(self) -> tuple[tuple[WenlingLine, ...], ...]:
        """Each seat's lines of hu and tai."""
        return tuple(seat.lines for seat in self.seats)
