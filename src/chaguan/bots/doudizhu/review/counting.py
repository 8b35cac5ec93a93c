"""Card counting: what a seat can tell of the other hands from its view."""

from collections import Counter

from chaguan.doudizhu.cards import DECK
from chaguan.doudizhu.plays import ACTION_NUMBERS, FIRST_BOMB, PLAYS
from chaguan.doudizhu.view import DoudizhuView

ALL_RANKS = Counter(card[0] for card in DECK)


def ranks_of(action: str) -> str:
    """Empty for a pass or a call."""
    return action[5:] if action[:5] == "play " else ""


def played_by_seat(view: DoudizhuView) -> list[str]:
    played = [""] * len(view.seats)
    for move in view.history:
        played[move.seat] += ranks_of(move.action)
    return played


def known_hand(view: DoudizhuView, seat: int, played: str) -> str:
    """The viewer's hand, an open hand or shown sets, and the marked card until it may have gone."""
    shown = view.seats[seat]
    cards = view.hand if seat == view.seat else shown.open_hand or shown.shown
    ranks, marked = "".join([card[0] for card in cards]), view.marked.card[0]
    return ranks + marked * (seat == view.marked.seat and marked not in ranks + played)


class CardCount:
    def __init__(self, view: DoudizhuView) -> None:
        played = played_by_seat(view)
        self._seats = view.seats
        self._known = [Counter(known_hand(view, *each)) for each in enumerate(played)]
        self._anywhere = ALL_RANKS - sum(self._known, Counter("".join(played)))

    def might_play(self, seat: int, action: str) -> bool:
        """Whether the unseen cards can lie so that this seat holds the play, and may make it."""
        number, facts = ACTION_NUMBERS[action], self._seats[seat]
        cards, shown = Counter(PLAYS[number].ranks), Counter(card[0] for card in facts.shown)
        if number >= FIRST_BOMB and facts.bombs_left == 0:
            return False
        if cards & shown and (
            number < FIRST_BOMB or any(cards[rank] != shown[rank] for rank in cards)
        ):
            return False
        needed, room = cards - self._known[seat], facts.cards_left - self._known[seat].total()
        return needed <= self._anywhere and needed.total() <= room
