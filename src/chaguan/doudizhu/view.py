"""What one seat may know of a hand.

A card is a rank and a suit, such as ``T♥``; the jokers are ``B`` and ``R``. Held cards are listed
from high to low, and played cards in the order in which the play is read.
"""

from dataclasses import dataclass
from typing import Any, Literal

from chaguan.core.view import LazyView
from chaguan.doudizhu.rules import DoudizhuRules
from chaguan.doudizhu.scoring.bill import DoudizhuBill, Multiplier

Cards = tuple[str, ...]

DoudizhuPhase = Literal["bidding", "tanda", "baodao", "play", "over"]
PlayKind = Literal[
    "single",
    "pair",
    "triple",
    "triple_pair",
    "straight",
    "pair_run",
    "plane",
    "plane_wings",
    "bomb",
    "four_jokers",
]
CallKind = Literal["pass", "no_bid", "bid", "tanda", "no_tanda", "baodao_play", "baodao_collect"]


@dataclass(frozen=True, slots=True)
class LegalPlay:
    action: str
    kind: PlayKind
    ranks: str
    """Its ranks from low to high, by which a selection of cards can be looked up."""


@dataclass(frozen=True, slots=True)
class DoudizhuMove:
    """An action that the whole table saw. Declining 报到 is never one."""

    seat: int
    action: str
    """As `legal_actions` writes it."""
    kind: PlayKind | CallKind
    cards: Cards = ()
    """The very cards played, or the sets shown by 报到."""


@dataclass(frozen=True, slots=True)
class MarkedCard:
    """标记牌: the one dealt card that all see. Its holder speaks first."""

    seat: int
    card: str


@dataclass(frozen=True, slots=True)
class DoudizhuSeat:
    """What everyone knows about one seat."""

    cards_left: int
    bid: int | None
    """0 for a pass, and ``None`` for a seat that has not spoken."""
    bombs_left: int | None
    """How many more bombs it may play; ``None`` where there is no limit, and during bidding."""
    last: DoudizhuMove | None
    """Its latest move of this round. A round's moves stay until the next lead is played."""
    shown: Cards
    """The cards of its 报到 sets that it still holds."""
    open_hand: Cards | None
    """Its whole hand, under 摊打."""


@dataclass(frozen=True, slots=True, eq=False)
class DoudizhuView(LazyView):
    game: Literal["doudizhu"]
    rules: DoudizhuRules
    seat: int | None
    phase: DoudizhuPhase
    """Only the landlord ever sees ``baodao``; for the others play has begun."""
    turn: int | None
    landlord: int | None
    marked: MarkedCard
    seats: tuple[DoudizhuSeat, ...]
    hand: Cards
    kitty: Cards | None
    """底牌, which only the landlord knows until the hand is over."""
    to_beat: DoudizhuMove | None
    """The play that stands; ``None`` when the seat to act leads."""
    multipliers: tuple[Multiplier, ...]
    """The lines that the bill would have if the landlord won now."""
    unit: int
    """What they come to, with a bid of 1 until there is a bid."""
    legal_actions: tuple[str, ...]
    legal_plays: tuple[LegalPlay, ...]
    history: tuple[DoudizhuMove, ...]
    scores: tuple[int, ...] | None
    bill: DoudizhuBill | None

    def fields_offering(self, actions: tuple[str, ...]) -> dict[str, Any]:
        plays = {play.action: play for play in self.legal_plays}
        offered = tuple(plays[action] for action in actions if action in plays)
        return {"legal_actions": actions, "legal_plays": offered}

    def __str__(self) -> str:
        viewer = "a spectator" if self.seat is None else f"seat {self.seat}"
        lines = [f"Dou Dizhu as {viewer} sees it: {self.phase}, marked card {self.marked.card}"]
        lines += [self._describe(seat) for seat in range(len(self.seats))]
        for label, cards in ("hand", self.hand), ("kitty", self.kitty):
            if cards:
                lines.append(f"{label}: {_ranks(cards)}")
        lines.append(str(self.bill or f"unit: {self.unit}"))
        return "\n".join(lines)

    def _describe(self, seat: int) -> str:
        known = self.seats[seat]
        facts = [
            seat == self.landlord and "landlord",
            f"{known.cards_left} cards",
            known.bid is not None and (f"bid {known.bid}" if known.bid else "no bid"),
            known.bombs_left is not None and f"bombs left {known.bombs_left}",
            known.shown and f"shown {_ranks(known.shown)}",
            known.open_hand and f"open {_ranks(known.open_hand)}",
            known.last and self.phase != "bidding" and f"last: {known.last.action}",
        ]
        pointer = ">" if seat == self.turn else " "
        return f"{pointer} seat {seat}: " + ", ".join(str(fact) for fact in facts if fact)


def _ranks(cards: Cards) -> str:
    return "".join(card[0] for card in cards)
