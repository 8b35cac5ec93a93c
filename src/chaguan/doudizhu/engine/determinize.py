"""A deal that may lie behind a view, and the actions that lead from it to that view."""

import random
from collections import Counter
from itertools import chain
from typing import Any

from chaguan.core.game import SEATS, Game
from chaguan.doudizhu.cards import DECK, HAND_SIZE, KITTY_SIZE
from chaguan.doudizhu.engine.deal import DealtCards
from chaguan.doudizhu.view import DoudizhuView

_WHOLE, _RANK = slice(None), slice(1)  # of a card


def guess_deal(view: DoudizhuView, chance: random.Random) -> dict[str, Any]:
    hands, kitty = _known_deal(view, _WHOLE)
    marked, deck = view.marked.card, list(DECK)
    fit = all(len(hand) <= _size(view, seat) for seat, hand in enumerate(hands))
    if not (fit and Counter(chain(*hands, kitty)) <= Counter(deck)):
        # It was dealt by ranks, and each seat's suits are only for show.
        hands, kitty = _known_deal(view, _RANK)
        marked, deck = marked[_RANK], [card[_RANK] for card in deck]
    unseen = _without(deck, list(chain(*hands, kitty)))
    chance.shuffle(unseen)
    for seat, hand in enumerate(hands):
        hand += [unseen.pop() for _ in range(_size(view, seat) - len(hand))]
        if len(hand) > HAND_SIZE:
            kitty = chance.sample(_without(hand, [marked] * (seat == view.marked.seat)), KITTY_SIZE)
            hand[:] = _without(hand, kitty)
    dealt = tuple(map(tuple, hands))
    return DealtCards(dealt, tuple(kitty or unseen), view.marked.seat, view.marked.card).as_json()


def retrace(game: Game[Any], view: DoudizhuView) -> None:
    for move in view.history:
        if move.action.startswith("play"):
            _decline_baodao(game)
            game.play(move.seat, "play " + "".join(move.cards))
        else:
            game.play(move.seat, move.action)
    if view.phase == "play":
        _decline_baodao(game)


def _decline_baodao(game: Game[Any]) -> None:
    """No history tells of this."""
    for seat in game.waiting:
        if "baodao play" in game.legal_actions(seat):
            game.play(seat, "pass")


def _size(view: DoudizhuView, seat: int) -> int:
    """A kitty that the viewer has not seen is counted in the landlord's hand."""
    return HAND_SIZE + KITTY_SIZE * (seat == view.landlord and view.kitty is None)


def _known_deal(view: DoudizhuView, part: slice) -> tuple[list[list[str]], list[str]]:
    """What is known of each dealt hand and of the kitty, as this part of each card."""
    hands = [[card[part] for card in _known_cards(view, seat)] for seat in range(SEATS)]
    kitty, marked = [card[part] for card in view.kitty or ()], view.marked.card[part]
    if view.landlord is not None:
        hands[view.landlord] = _without(hands[view.landlord], kitty)
    if marked not in hands[view.marked.seat]:
        hands[view.marked.seat].append(marked)
    return hands, kitty


def _known_cards(view: DoudizhuView, seat: int) -> list[str]:
    """What the seat has played, and what it is seen to hold."""
    if view.bill:
        held = view.bill.hands[seat]
    else:
        held = view.hand if seat == view.seat else view.seats[seat].open_hand or ()
    plays = [move for move in view.history if move.seat == seat and move.action.startswith("play")]
    return [*(card for move in plays for card in move.cards), *(held or view.seats[seat].shown)]


def _without(cards: list[str], gone: list[str]) -> list[str]:
    return list((Counter(cards) - Counter(gone)).elements())
