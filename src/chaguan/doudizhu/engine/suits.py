"""The very cards, suits and all: who holds which, and what each move showed.

The engine counts ranks only. A `Table` follows it from behind, when a view is asked for.
"""

from collections.abc import Sequence
from typing import NamedTuple, Self

from chaguan.core.game import SEATS
from chaguan.core.jit import Struct
from chaguan.doudizhu.cards import DECK, RANKS, SUITS, pack, unpack
from chaguan.doudizhu.engine.deal import DealtCards, with_suits
from chaguan.doudizhu.engine.state import NOBODY, SILENT
from chaguan.doudizhu.engine.turns import find_sets
from chaguan.doudizhu.notation import parse_cards
from chaguan.doudizhu.plays import (
    ACTION_NUMBERS,
    ACTIONS,
    PASS,
    PLAY_OF_CARDS,
    PLAYS,
    TANDA,
)
from chaguan.doudizhu.view import CallKind, Cards, DoudizhuMove, MarkedCard

_HIGH_FIRST = {card: (-RANKS.index(card[0]), SUITS.find(card[1:])) for card in DECK}
_PASSES = tuple(DoudizhuMove(seat, "pass", "pass") for seat in range(SEATS))
_NO_MOVES = (None,) * SEATS


def high_to_low(cards: Sequence[str]) -> Cards:
    return tuple(sorted(cards, key=_HIGH_FIRST.__getitem__))


def pick(hand: Cards, wanted: Sequence[str]) -> tuple[Cards, Cards]:
    """The cards wanted, and the hand without them.

    Where only a rank is named, the first that was dealt goes, which tells nothing of the rest.
    """
    rest = list(hand)
    picked = list(wanted)
    loose = []
    for place, card in enumerate(wanted):
        if card in rest:
            rest.remove(card)
        else:
            loose.append(place)
    for place in loose:
        rank = wanted[place][0]
        first = next(card for card in rest if card[0] == rank)
        rest.remove(first)
        if wanted[place] == rank:
            picked[place] = first
    return tuple(picked), tuple(rest)


class Table(NamedTuple):
    marked: MarkedCard
    hands: tuple[Cards, ...]  # in the order dealt
    kitty: Cards
    history: tuple[DoudizhuMove, ...] = ()
    round: tuple[DoudizhuMove | None, ...] = _NO_MOVES  # each seat's latest move since the lead
    followed: int = 0  # how many actions this reflects
    kitty_taken: bool = False

    @classmethod
    def dealt(cls, deal: DealtCards) -> Self:
        hands = tuple(with_suits(hand, seat) for seat, hand in enumerate(deal.hands))
        (card,), _ = pick(hands[deal.marked_seat], [deal.marked_card])
        return cls(MarkedCard(deal.marked_seat, card), hands, with_suits(deal.kitty, 0))

    def caught_up(
        self, deal: DealtCards, state: Struct, actions: Sequence[tuple[int, str]]
    ) -> "Table":
        """This table after the rest of the actions, which have led to the state."""
        table = self
        if not self.kitty_taken and (landlord := int(state["landlord"])) != NOBODY:
            table = table._kitty_given(deal, landlord)
        hands, history, latest = list(table.hands), list(table.history), list(table.round)
        calls = len(actions) - int(state["move_count"])
        for number in range(self.followed, len(actions)):
            seat, action = actions[number]
            if number < calls:
                move = _call(state, number, seat, action, hands[seat])
                if move is None:
                    continue
            elif action == "pass":
                move = _PASSES[seat]
            else:
                if number == calls or history[-3:] == [_PASSES[seat + n - 4] for n in (1, 2, 3)]:
                    latest = list(_NO_MOVES)
                move, hands[seat] = _play(seat, action, hands[seat])
            history.append(move)
            latest[seat] = move
        return table._replace(
            hands=tuple(hands), history=tuple(history), round=tuple(latest), followed=len(actions)
        )

    def _kitty_given(self, deal: DealtCards, landlord: int) -> Self:
        hand = with_suits(deal.hands[landlord] + deal.kitty, landlord)
        hands = (*self.hands[:landlord], hand, *self.hands[landlord + 1 :])
        return self._replace(hands=hands, kitty=hand[-len(deal.kitty) :], kitty_taken=True)


def of_ranks(hand: Cards, cards: int) -> Cards:
    """The cards of a hand that have the ranks of these packed ones."""
    ranks = unpack(cards)
    return high_to_low([card for card in hand if card[0] in ranks])


def _play(seat: int, action: str, hand: Cards) -> tuple[DoudizhuMove, Cards]:
    named = parse_cards(action.removeprefix("play "))
    number = PLAY_OF_CARDS[pack(named)]
    cards, rest = pick(hand, named)
    return DoudizhuMove(seat, ACTIONS[number], PLAYS[number].kind, cards), rest


def _call(state: Struct, number: int, seat: int, action: str, hand: Cards) -> DoudizhuMove | None:
    """What the table sees of an action before the first lead."""
    kind: CallKind
    call = ACTION_NUMBERS[action]
    if number < (state["bids"] != SILENT).sum():
        kind = "no_bid" if call == PASS else "bid"
    elif number == 1 and state["touliao"]:
        kind = "tanda" if call == TANDA else "no_tanda"
    elif call == PASS:
        return None
    else:
        kind = "baodao_play" if action == "baodao play" else "baodao_collect"
        return DoudizhuMove(seat, action, kind, of_ranks(hand, find_sets(pack(hand))[0]))
    return DoudizhuMove(seat, action, kind)
