"""The help that a Wenling player's page shows, made from that seat's view alone."""

from dataclasses import dataclass
from typing import Literal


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
    waits: tuple[WaitAid, ...]  # empty unless it would be ready


@dataclass(frozen=True, slots=True)
class BarredTile:
    """A kind in the hand that may not be discarded now."""

    tile: str
    code: str  # the catalogue key of the reason; its wording may use {tile}


@dataclass(frozen=True, slots=True)
class WenlingAids:
    game: Literal["wenling"]
    hu: int  # what the seat has so far, should another win
    tai: int
    total: int
    shanten: int  # with a discard to make, after the best one; -1 is complete
    waits: tuple[WaitAid, ...]  # of the hand as it stands; empty with a discard to make
    discards: tuple[DiscardAid, ...]  # one for each legal discard
    barred: tuple[BarredTile, ...]
    win_total: int | None  # what `win` would make now, if it is legal
    hint: str | None  # a legal action; None with no decision to make
