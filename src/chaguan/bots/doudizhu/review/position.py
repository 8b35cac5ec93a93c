"""What a player could count of a Dou Dizhu position, and of each move in it."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from chaguan.bots.doudizhu.heuristic.split import best_bomb
from chaguan.bots.doudizhu.review.counting import CardCount, ranks_of
from chaguan.bots.doudizhu.review.turns import SMALL_SINGLE, fewest_turns, shortest_split
from chaguan.core.game import SEATS, checked_seat
from chaguan.doudizhu.cards import ACE, RANKS, holds_bomb, pack
from chaguan.doudizhu.engine.state import UNLIMITED
from chaguan.doudizhu.plays import (
    ACTION_NUMBERS,
    ACTIONS,
    CARDS,
    FIRST_BOMB,
    FIRST_RUN,
    GROUP_END,
    NEXT_HIGHER,
    PASS,
    PLAYS,
)
from chaguan.doudizhu.view import DoudizhuView

_SMALLEST_BOMB = 4


@dataclass(frozen=True, slots=True)
class DoudizhuOutlook:
    """A plan for the cards that a move leaves. Each play is written as its ranks."""

    game: Literal["doudizhu"]
    bombs: tuple[str, ...]  # the best, as many as the seat may play, kept whole
    plays: tuple[str, ...]  # the rest, in the fewest turns

    def __str__(self) -> str:
        return " ".join(self.plays + self.bombs) or "out"


class Position:
    def __init__(self, view: DoudizhuView) -> None:
        self.view, self.seat = view, checked_seat(view.seat)
        self.held = Counter(card[0] for card in view.hand)
        landlord = self.seat == view.landlord
        self.opponents = [seat for seat in range(SEATS) if (seat == view.landlord) != landlord]
        self.partners = [seat for seat in range(SEATS) if seat not in (self.seat, *self.opponents)]
        self._outlooks: dict[str, DoudizhuOutlook] = {}
        self._turns: dict[str, int] = {}

    def outlook(self, action: str) -> DoudizhuOutlook:
        if action not in self._outlooks:
            self._outlooks[action] = _plan(self.left_after(action), self.bombs_allowed(action))
        return self._outlooks[action]

    def turns_after(self, action: str) -> int:
        """The fewest, even if that breaks up bombs."""
        if action not in self._turns:
            left = self.left_after(action)
            shown = Counter(card[0] for card in self.view.seats[self.seat].shown) & left
            hand, allowed = pack(left.elements()), self.bombs_allowed(action)
            self._turns[action] = fewest_turns(hand, allowed, pack(shown.elements()))
        return self._turns[action]

    def left_after(self, action: str) -> Counter[str]:
        return self.held - Counter(ranks_of(action))

    def bombs_allowed(self, action: str = "pass") -> int:
        """After this move."""
        allowed = self.view.seats[self.seat].bombs_left
        return UNLIMITED if allowed is None else allowed - is_bomb(action)

    def planned_turns(self, action: str) -> int:
        return len(self.outlook(action).plays)

    def small_singles(self, action: str) -> int:
        return sum(int(SMALL_SINGLE[number_of(play)]) for play in self.outlook(action).plays)

    def cards_left(self, seat: int) -> int:
        return self.view.seats[seat].cards_left

    def goes_out(self, action: str) -> bool:
        return len(ranks_of(action)) == len(self.view.hand)

    def must_beat(self, seats: list[int]) -> bool:
        """Whether the play that stands is from one of these."""
        return self.view.to_beat is not None and self.view.to_beat.seat in seats

    def broken_bomb(self, played: str, best: str) -> int:
        """The size of the largest that only the better move leaves whole and playable, or 0."""
        if is_bomb(played) or self.bombs_allowed(best) == 0:
            return 0
        kept, left = self.left_after(best), self.left_after(played)
        bombs = [rank * count for rank, count in kept.items() if count >= _SMALLEST_BOMB]
        whole = [bomb for bomb in (*bombs, "BBRR") if Counter(bomb) <= kept]
        return max((len(bomb) for bomb in whole if not Counter(bomb) <= left), default=0)

    def broken_run(self, played: str, best: str) -> int:
        """The size of the longest in the better move's plan that a shorter play spoils, or 0."""
        left = self.left_after(played)
        runs = [play for play in self.outlook(best).plays if number_of(play) >= FIRST_RUN]
        spoiled = [len(run) for run in runs if not Counter(run) <= left]
        return max(spoiled, default=0) if ACTION_NUMBERS[played] < FIRST_RUN else 0

    def broken_set(self, played: str, best: str) -> int:
        """The size of a pair or a triple of which only this play takes a part, or 0."""
        if ACTION_NUMBERS[played] >= FIRST_RUN:
            return 0
        ranks = set(ranks_of(played)) & set(self.left_after(played)) - set(ranks_of(best))
        return max((self.held[r] for r in ranks if self.held[r] < _SMALLEST_BOMB), default=0)

    def might_beat(self, seats: list[int], play: str, bombs: bool = False) -> list[str]:
        """The higher plays of its kind, or else the bombs, that one of these seats might hold."""
        number = ACTION_NUMBERS[play]
        higher = ACTIONS[NEXT_HIGHER[number] : GROUP_END[number]] if number < FIRST_BOMB else ()
        answers = ACTIONS[max(number + 1, FIRST_BOMB) : PASS] if bombs else higher
        return [each for each in answers if any(self._count.might_play(s, each) for s in seats)]

    def might_go_out(self, seats: list[int], play: str, bombs: bool = False) -> list[int]:
        """The sizes of these seats' hands that might be such an answer, and nothing else."""
        sizes = range(_SMALLEST_BOMB, 9) if bombs else [len(ranks_of(play))]
        return [
            size
            for seat in seats
            if (size := self.cards_left(seat)) in sizes
            and size in map(len, map(ranks_of, self.might_beat([seat], play, bombs)))
        ]

    @cached_property
    def _count(self) -> CardCount:
        return CardCount(self.view)


def _plan(cards: Counter[str], bombs_allowed: int) -> DoudizhuOutlook:
    hand, bombs = pack(cards.elements()), list[int]()
    while holds_bomb(hand) and len(bombs) < bombs_allowed:
        bombs.append(best_bomb(hand))
        hand -= int(CARDS[bombs[-1]])
    plays = shortest_split(hand, bombs_left=0)
    return DoudizhuOutlook("doudizhu", _written(bombs), _written(plays))


def _written(plays: list[int]) -> tuple[str, ...]:
    return tuple(PLAYS[number].ranks for number in sorted(plays))


def number_of(ranks: str) -> int:
    return ACTION_NUMBERS[f"play {ranks}"]


def is_bomb(action: str) -> bool:
    return FIRST_BOMB <= ACTION_NUMBERS[action] < PASS


def beats_in_kind(play: str, other: str) -> bool:
    """Whether it is a higher play of the same kind and size."""
    number = ACTION_NUMBERS[other]
    return number < PASS and bool(NEXT_HIGHER[number] <= ACTION_NUMBERS[play] < GROUP_END[number])


def is_part_of_run(played: str, best: str) -> bool:
    """Whether the better play is the same run, made longer."""
    ours, better = ACTION_NUMBERS[played], ACTION_NUMBERS[best]
    if not FIRST_RUN <= ours < better < FIRST_BOMB or PLAYS[ours].kind != PLAYS[better].kind:
        return False
    return Counter(ranks_of(played)) < Counter(ranks_of(best))


def high_cards_spent(played: str, best: str) -> int:
    """Its aces, twos and jokers that outrank all the cards of the better move."""
    bar = max([ACE - 1, *map(RANKS.index, ranks_of(best))])
    return sum(RANKS.index(rank) > bar for rank in ranks_of(played))
