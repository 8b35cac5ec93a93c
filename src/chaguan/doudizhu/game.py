"""A hand of Shanghai Dou Dizhu, as the library offers it."""

import random
from collections.abc import Callable, Sequence
from typing import Any, Self

import numpy as np
from numpy.typing import NDArray

from chaguan.core import rng
from chaguan.core.errors import ChaguanError, Fault, IllegalAction, quoted
from chaguan.core.game import SEATS, Deal, Game, Memory, Opening, Scores, checked_seat
from chaguan.core.jit import direct
from chaguan.core.view import SPECTATOR, view_maker
from chaguan.doudizhu.cards import DECK, HAND_SIZE, pack, unpack
from chaguan.doudizhu.engine import determinize, driver, explain, suits
from chaguan.doudizhu.engine.blanking import SEEN_AT, blank, new_buffer
from chaguan.doudizhu.engine.deal import DealtCards
from chaguan.doudizhu.engine.decoding import decode
from chaguan.doudizhu.engine.driver import LISTED, fields_of
from chaguan.doudizhu.engine.offers import SHORT_OFFERS, long_offer
from chaguan.doudizhu.engine.state import NOBODY
from chaguan.doudizhu.engine.suits import REFUSED, SUITS_AT, take
from chaguan.doudizhu.notation import MAX_TEXT, parse_cards, tidy_action
from chaguan.doudizhu.plays import ACTION_NUMBERS, ACTIONS, PASS, PLAY_OF_CARDS, PLAYS
from chaguan.doudizhu.rules import DoudizhuRules
from chaguan.doudizhu.view import DoudizhuView

_DEFAULT_RULES = DoudizhuRules()
_new_view = view_maker(DoudizhuView)


class Doudizhu(Game[DoudizhuView]):
    __slots__ = (
        "_blank", "_buffer", "_dealt", "_legal", "_listed", "_seen", "_take", "_turn", "_written",
        "memory", "rules", "waiting",
    )  # fmt: skip

    name = "doudizhu"
    house_rules = DoudizhuRules
    deck = DECK
    rules: DoudizhuRules
    _legal: tuple[str, ...]

    def __init__(self, seed: int | None = None, deal: Deal | None = None, rules: object = None):
        self.rules = _DEFAULT_RULES if rules is None else DoudizhuRules.parse(rules)
        self._dealt = None if deal is None else DealtCards.parse(deal)
        self._written: dict[int, str] = {}  # by its place, an action that may name suits
        self._use(new_buffer(self.rules))
        if self._dealt is None:
            code = suits.open_random(self._buffer, rng.generator(seed))
        else:
            code = suits.open_dealt(self._buffer, self._dealt)
        self._turn, self.waiting, self._legal = SHORT_OFFERS[code]  # a bid has four choices

    def legal_actions(self, seat: int) -> tuple[str, ...]:
        if seat is self._turn or checked_seat(seat) == self._turn:
            return self._legal
        return ()

    def play(self, seat: int, action: str) -> None:
        try:
            number = ACTION_NUMBERS[action] if seat is self._turn else REFUSED
        except (KeyError, TypeError):
            number = REFUSED
        code = self._take(self._buffer, number)
        if code == REFUSED:
            number, text = self._interpret(seat, action)
            self._written[len(suits.taken_in(self._buffer)[0])] = text
            code = self._take(self._buffer, number)
        offer = SHORT_OFFERS[code] if code >= 0 else long_offer(code, self._listed)
        self._turn, self.waiting, self._legal = offer

    def view(self, seat: int | None) -> DoudizhuView:
        legal = self._legal
        if not (seat is self._turn and legal):
            seat = None if seat is None else checked_seat(seat)
            legal = legal if seat == self._turn else ()
        self._blank(self._buffer, SPECTATOR if seat is None else seat)
        return _new_view((decode, self._seen.tobytes(), self.rules, seat, "doudizhu"), legal)

    def copy(self) -> Self:
        twin = object.__new__(type(self))
        twin.rules, twin._dealt = self.rules, self._dealt
        twin.waiting, twin._turn, twin._legal = self.waiting, self._turn, self._legal
        twin._written = self._written.copy()
        twin._use(self._buffer.copy())
        return twin

    @property
    def scores(self) -> Scores | None:
        return None if self.waiting else tuple(fields_of(self.memory)["scores"].tolist())

    @property
    def winner(self) -> int | None:
        seat = int(fields_of(self.memory)["winner"])
        return None if seat == NOBODY else seat

    @property
    def winners(self) -> tuple[int, ...]:
        landlord = int(fields_of(self.memory)["landlord"])
        if self.winner in (None, landlord):
            return super().winners
        return tuple(seat for seat in range(SEATS) if seat != landlord)

    @property
    def deal(self) -> dict[str, Any]:
        return self._cards().as_json()

    @property
    def actions(self) -> Sequence[tuple[int, str]]:
        actors, numbers = suits.taken_in(self._buffer)
        texts = [ACTIONS[number] for number in numbers]
        for place, text in self._written.items():
            texts[place] = text
        return tuple(zip(actors, texts, strict=True))

    @property
    def last_action(self) -> str:
        _, numbers = suits.taken_in(self._buffer)
        return self._written.get(len(numbers) - 1, ACTIONS[numbers[-1]])

    @classmethod
    def deal_from(
        cls, shuffled: Sequence[str], below: Callable[[int], int], opening: Opening
    ) -> dict[str, Any]:
        """Each seat in turn takes 25 cards, the rest are the kitty, and a dealt card is marked."""
        dealt = SEATS * HAND_SIZE
        hands = tuple(tuple(shuffled[at : at + HAND_SIZE]) for at in range(0, dealt, HAND_SIZE))
        marked = below(dealt)
        kitty = tuple(shuffled[dealt:])
        return DealtCards(hands, kitty, marked // HAND_SIZE, shuffled[marked]).as_json()

    @classmethod
    def guess(cls, view: DoudizhuView, chance: random.Random) -> Self:
        game = cls(None, determinize.guess_deal(view, chance), view.rules)
        determinize.retrace(game, view)
        return game

    @classmethod
    def next_opening(cls, opening: Opening, winner: int | None, rules: Any) -> Opening:
        """Nobody wins only under 荒番, which doubles the next stake. No seat is the dealer."""
        return Opening(opening.dealer, 2 if winner is None else 1)

    @classmethod
    def play_out(cls, seed: np.uint64, first: int, scores: NDArray[np.int64]) -> int:
        memory = driver.new_memory(_DEFAULT_RULES)
        return driver.play_out(memory, rng.generator(0), seed, first, scores)

    def __reduce__(self) -> tuple[Any, ...]:
        return type(self), (None, self.deal, self.rules), self.actions

    def __setstate__(self, actions: Sequence[tuple[int, str]]) -> None:
        for seat, action in actions:
            self.play(seat, action)

    def __str__(self) -> str:
        return str(self.view(None))

    def _use(self, buffer: Memory) -> None:
        """The buffer holds the engine's memory, then the suits, then room to make a view in."""
        self._buffer, self.memory = buffer, buffer[:SUITS_AT]
        whole = buffer.data
        self._listed, self._seen = whole[LISTED:SUITS_AT], whole[SEEN_AT:]
        self._take, self._blank = direct(take), direct(blank)

    def _cards(self) -> DealtCards:
        if self._dealt is None:
            self._dealt = DealtCards.behind(fields_of(self.memory))
        return self._dealt

    def _interpret(self, seat: object, action: object) -> tuple[int, str]:
        """The number of a legal action however it was written, and the text to record for it."""
        seat = checked_seat(seat)
        if not self.waiting:
            raise IllegalAction(Fault.HAND_OVER)
        if seat != self._turn:
            raise IllegalAction(Fault.NOT_YOUR_TURN, seat=seat)
        text = tidy_action(action) if isinstance(action, str) and len(action) < MAX_TEXT else ""
        if text.startswith("play"):
            return self._interpret_play(text.removeprefix("play").lstrip().upper())
        if text not in ACTIONS[PASS:]:
            raise IllegalAction(Fault.UNKNOWN_ACTION, value=quoted(action))
        if text not in self._legal:
            raise explain.why_not_call(fields_of(self.memory), ACTION_NUMBERS[text])
        return ACTION_NUMBERS[text], text

    def _interpret_play(self, text: str) -> tuple[int, str]:
        state = fields_of(self.memory)
        explain.require_play_begun(state)
        try:
            cards = parse_cards(text)
        except ChaguanError as error:
            raise IllegalAction(error.reason, **error.arguments) from None
        ranks = "".join([card[0] for card in cards])
        explain.require_held(ranks, unpack(int(state["hands"][self._turn])))
        number = PLAY_OF_CARDS.get(pack(ranks))
        if number is None or ACTIONS[number] not in self._legal:
            raise explain.why_not_play(state, ranks)
        # A deal by ranks alone leaves the player free to name any suits that exist.
        if suited := [card for card in cards if len(card) > 1]:
            held = suits.hand_of(self._buffer, self._turn) if self._cards().has_suits else DECK
            explain.require_held(suited, held)
        cards.sort(key=lambda card: PLAYS[number].ranks.index(card[0]))
        suits.name_next_play(self._buffer, cards)
        return number, "play " + "".join(cards)
