"""What one seat may know of a hand of Wenling mahjong. Tiles are written as in ``5m``."""

from dataclasses import dataclass
from typing import Any, Literal

from chaguan.core.view import LazyView
from chaguan.wenling.rules import WenlingRules
from chaguan.wenling.scoring.bill import WenlingBill, WenlingHow

_WINDS = ("East", "South", "West", "North")


@dataclass(frozen=True, slots=True)
class WenlingEvent:
    """Something that the viewer saw. Answers to a claim show only once one has prevailed.

    A ``replacement`` is a draw from the back, and ``aside`` sets a bonus tile aside.
    """

    seat: int
    kind: Literal[
        "draw",
        "replacement",
        "aside",
        "discard",
        "chow",
        "pung",
        "kong",
        "added kong",
        "concealed kong",
        "win",
    ]
    tile: str | None
    """The tile drawn, shown or claimed; ``None`` if it is hidden, and for a 推土."""

    def __str__(self) -> str:
        return f"seat {self.seat}: {self.kind} {self.tile or ''}".rstrip()


@dataclass(frozen=True, slots=True)
class WenlingMeld:
    kind: Literal["chow", "pung", "kong", "added kong", "concealed kong"]
    tiles: tuple[str, ...]  # ascending; empty while another seat's concealed kong lies face down
    source: int | None  # the seat that gave the claimed tile
    claimed: str | None

    def __str__(self) -> str:
        return f"{self.kind} {''.join(self.tiles)}".rstrip()


@dataclass(frozen=True, slots=True)
class WenlingSeat:
    wind: int  # 0 to 3: East (the dealer), South, West, North
    tile_count: int  # of the hand, a drawn tile included
    hand: tuple[str, ...] | None  # wilds first, then ascending, less `drawn`; None if hidden
    drawn: str | None  # the tile just drawn, or the winning tile; None if hidden
    melds: tuple[WenlingMeld, ...]
    aside: tuple[str, ...]  # bonus tiles
    discards: tuple[str, ...]  # oldest first, less those that were claimed

    def __str__(self) -> str:
        hand = f"{self.tile_count} tiles" if self.hand is None else " ".join(self.hand)
        parts = [f"{hand} + {self.drawn}" if self.drawn else hand, *map(str, self.melds)]
        if self.aside:
            parts.append(f"aside {' '.join(self.aside)}")
        if self.discards:
            parts.append(f"discards {' '.join(self.discards)}")
        return f"{_WINDS[self.wind]}: {' | '.join(parts)}"


@dataclass(frozen=True, slots=True)
class WallBreak:
    """The two throws of the dice, and where they broke the wall."""

    dice: tuple[tuple[int, int], tuple[int, int]]
    seat: int  # named by the first throw: it threw the second, and the count starts on its wall
    stacks: int  # skipped from the right end of that wall, running on into the next if over 18


@dataclass(frozen=True, slots=True)
class TileOnOffer:
    """A discard, or a tile added to a pung, that can still be claimed."""

    seat: int
    tile: str
    kind: Literal["discard", "kong"]  # a discard also lies last among that seat's discards


@dataclass(frozen=True, slots=True, eq=False)
class WenlingView(LazyView):
    game: Literal["wenling"]
    rules: WenlingRules
    seat: int | None
    dealer: int
    wall_break: WallBreak
    indicator: str
    wilds: tuple[str, ...]  # the kinds that are wild (财神)
    nao: bool  # 闹: 中 and 发 are bonus tiles
    live: int  # tiles that can still be drawn
    late: bool  # whoever gives the winning tile now pays for all three (包三家)
    seats: tuple[WenlingSeat, ...]
    turn: int | None
    offer: TileOnOffer | None  # set while claims are open
    newest_discard: int | None  # the seat whose last discard is the newest, until it is claimed
    answer: str | None  # the viewer's own answer to the open claim
    barred: str | None  # the kind that the seat on turn has just chowed, and may not discard
    win_by: WenlingHow | None  # how the viewer would win, when `win` is legal
    legal_actions: tuple[str, ...]
    history: tuple[WenlingEvent, ...]
    scores: tuple[int, ...] | None
    winner: int | None
    bill: WenlingBill | None  # once the hand is over, a drawn one (荒牌) included

    def fields_offering(self, actions: tuple[str, ...]) -> dict[str, Any]:
        return {"legal_actions": actions, "win_by": self.win_by if "win" in actions else None}

    def __str__(self) -> str:
        viewer = "a spectator" if self.seat is None else f"seat {self.seat}"
        nao = ", nao" if self.nao else ""
        lines = [f"Wenling for {viewer}: indicator {self.indicator}{nao}, {self.live} live tiles"]
        lines += [
            f"{'>' if number == self.turn else ' '} Seat {number}, {seat}"
            for number, seat in enumerate(self.seats)
        ]
        if self.offer:
            lines.append(f"On offer: {self.offer.tile} from seat {self.offer.seat}")
        if self.legal_actions:
            lines.append(f"Actions: {', '.join(self.legal_actions)}")
        if self.scores:
            ending = "Drawn" if self.winner is None else f"Seat {self.winner} wins"
            lines.append(f"{ending}: {' '.join(f'{score:+}' for score in self.scores)}")
        return "\n".join(lines)
