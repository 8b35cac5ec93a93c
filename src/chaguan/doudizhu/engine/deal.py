"""A deal, checked as it comes in."""

from collections import Counter
from dataclasses import dataclass
from typing import Any, Self

from chaguan.core import checks
from chaguan.core.errors import ChaguanError
from chaguan.core.game import SEATS
from chaguan.core.jit import Struct
from chaguan.doudizhu.cards import DECK, HAND_SIZE, KITTY_SIZE, RANKS, pack, unpack
from chaguan.doudizhu.notation import parse_cards
from chaguan.doudizhu.refusals import Refusal
from chaguan.doudizhu.view import Cards

_CARD_COPIES = Counter(DECK)
_RANK_COPIES = Counter(card[0] for card in DECK)


@dataclass(frozen=True, slots=True)
class DealtCards:
    """The cards in the order in which they were dealt, each with its suit if it was given one."""

    hands: tuple[Cards, ...]
    kitty: Cards
    marked_seat: int
    marked_card: str

    @classmethod
    def parse(cls, deal: object) -> Self:
        found = checks.fields(deal, "the deal", ("hands", "kitty", "marked"))
        texts = checks.entries(found["hands"], "the deal's hands", SEATS)
        hands = tuple(_read(text, "each hand") for text in texts)
        kitty = _read(found["kitty"], "the kitty")
        _check_cards(hands, kitty)
        marked = checks.fields(found["marked"], "the marked card", ("seat", "card"))
        seat = checks.whole_number(marked["seat"], "the marked card's seat", 0, SEATS - 1)
        cards = _read(marked["card"], "the marked card")
        if len(cards) != 1:
            raise ChaguanError(Refusal.MARKED_NOT_ONE, count=len(cards))
        if not any(held.startswith(cards[0]) or held == cards[0][0] for held in hands[seat]):
            raise ChaguanError(Refusal.MARKED_NOT_HELD, seat=seat, card=cards[0])
        return cls(hands, kitty, seat, cards[0])

    @classmethod
    def behind(cls, state: Struct) -> Self:
        """The deal that a state started from, by ranks alone."""
        hands, kitty = (state["hands"] + state["played"]).tolist(), int(state["kitty"])
        if state["landlord"] >= 0:
            hands[state["landlord"]] -= kitty
        dealt = tuple(tuple(unpack(hand)) for hand in hands)
        marked = int(state["marked_seat"]), RANKS[state["marked_rank"]]
        return cls(dealt, tuple(unpack(kitty)), *marked)

    @property
    def has_suits(self) -> bool:
        return all(_CARD_COPIES.keys() >= set(cards) for cards in (*self.hands, self.kitty))

    def lay_out(self, state: Struct) -> None:
        state["hands"], state["kitty"] = [pack(hand) for hand in self.hands], pack(self.kitty)
        state["marked_seat"] = self.marked_seat
        state["marked_rank"] = RANKS.index(self.marked_card[0])

    def as_json(self) -> dict[str, Any]:
        return {
            "hands": ["".join(hand) for hand in self.hands],
            "kitty": "".join(self.kitty),
            "marked": {"seat": self.marked_seat, "card": self.marked_card},
        }


def _read(value: object, what: str) -> Cards:
    return tuple(parse_cards(checks.text(value, what)))


def _check_cards(hands: tuple[Cards, ...], kitty: Cards) -> None:
    for seat, hand in enumerate(hands):
        if len(hand) != HAND_SIZE:
            raise ChaguanError(Refusal.HAND_SIZE, seat=seat, count=len(hand))
    if len(kitty) != KITTY_SIZE:
        raise ChaguanError(Refusal.KITTY_SIZE, count=len(kitty))
    cards = sum(hands, kitty)
    by_rank = Counter([card[0] for card in cards])
    for counts, limits in (by_rank, _RANK_COPIES), (Counter(cards), _CARD_COPIES):
        for card, count in counts.items():
            if count > limits.get(card, count):
                raise ChaguanError(Refusal.COPIES, card=card, count=count, limit=limits[card])
