"""The very cards, suits and all: who holds which, and what each move showed.

The rules count ranks only, so bulk play and bots do without this. A `Game` keeps the record after
the engine's memory, and moves both with `take`.
"""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from chaguan.core.game import SEATS, Memory
from chaguan.core.jit import Struct, kernel, wide
from chaguan.core.rng import Generator
from chaguan.core.view import locate
from chaguan.doudizhu.cards import (
    DECK,
    HAND_SIZE,
    KITTY_SIZE,
    RANK_COUNT,
    RANKS,
    SMALL_JOKER,
    SUITS,
    count_of,
)
from chaguan.doudizhu.engine import driver
from chaguan.doudizhu.engine.deal import DealtCards
from chaguan.doudizhu.engine.driver import LISTED, fields_of, state_in, step
from chaguan.doudizhu.engine.offers import pack_offer
from chaguan.doudizhu.engine.state import BIDDING, CHOOSING_BAODAO, MOST_MOVES, NOBODY
from chaguan.doudizhu.plays import ACTION_COUNT, NO_PLAY, PASS, PLAYS, SIZE
from chaguan.doudizhu.view import Cards

FACES = tuple(rank + suit for rank in reversed(RANKS) for suit in (*SUITS, ""))
"""Each card's number is its place here, from high to low. A bare rank is the last of its five."""
FACE_COUNT = len(FACES)
_FACE_NUMBERS = {face: number for number, face in enumerate(FACES)}
_FACE_ARRAY = np.array(FACES, np.object_)
_NO_SUIT = len(SUITS)
_OF_A_RANK = _NO_SUIT + 1
_MOST_CARDS = HAND_SIZE + KITTY_SIZE
_GONE = 255

REFUSED = -1  # no offer has this code

NEXT_MOVE = 255
"""In the log each move is this, then `seat + 4 * phase + 16 * call`, then the cards that it showed.

The call is 0 for a play, and counts the other actions from `PASS` as 1.
"""
_MOST_CALLS = SEATS + 2
_LOG_SIZE = 2 * (MOST_MOVES + _MOST_CALLS) + len(DECK) + _MOST_CARDS

SHOWN_CARDS = np.dtype(
    [
        ("log_size", np.int16),
        ("round_size", np.int16),  # how many moves since the lead, or before the first one
        ("marked", np.int8),
        ("log", np.uint8, _LOG_SIZE),
    ],
    align=True,
)
SUITED = np.dtype(
    [
        ("shown", SHOWN_CARDS),
        ("counts", np.uint8, (SEATS, FACE_COUNT)),
        ("kitty", np.uint8, FACE_COUNT),
        ("dealt", np.uint8, (SEATS + 1, _MOST_CARDS)),  # as the deal wrote them; the kitty is last
        ("held", np.uint8, (SEATS, _MOST_CARDS)),  # in that order, each with its suit or _GONE
        ("is_named", np.bool_),  # whether the next play's cards are given, and not only their ranks
        ("named", np.uint8, _MOST_CARDS),
        ("listed", np.int16),  # how many actions are legal
        ("taken", np.int16),
        ("actors", np.uint8, MOST_MOVES + _MOST_CALLS),  # who took each action
        ("actions", np.int16, MOST_MOVES + _MOST_CALLS),
    ],
    align=True,
)
SUITS_AT = LISTED + ACTION_COUNT * np.dtype(np.int64).itemsize
_SUITS_END = SUITS_AT + SUITED.itemsize
_COUNTS, _IS_NAMED, _NAMED, _TAKEN, _ACTORS, _ACTIONS = (
    SUITS_AT + locate(SUITED, name)[0]
    for name in ("counts", "is_named", "named", "taken", "actors", "actions")
)


def _numbers(cards: Sequence[str]) -> bytes:
    return bytes([_FACE_NUMBERS[card] for card in cards])


_PLAY_FACES = np.frombuffer(
    b"".join(_numbers(play.ranks).ljust(_MOST_CARDS) for play in PLAYS), np.uint8
).reshape(-1, _MOST_CARDS)


def cards_in(counts: bytes) -> Cards:
    """The cards that are counted by face, from high to low."""
    return tuple(_FACE_ARRAY.repeat(np.frombuffer(counts, np.uint8)).tolist())


def hand_of(buffer: Memory, seat: int) -> Cards:
    first = _COUNTS + seat * FACE_COUNT
    return cards_in(buffer[first : first + FACE_COUNT].tobytes())


def taken_in(buffer: Memory) -> tuple[Sequence[int], Sequence[int]]:
    """Who took each action so far, and its number."""
    whole = buffer.data
    count = whole[_TAKEN : _TAKEN + 2].cast("h")[0]
    return whole[_ACTORS : _ACTORS + count], whole[_ACTIONS : _ACTIONS + 2 * count].cast("h")


def name_next_play(buffer: Memory, cards: Sequence[str]) -> None:
    """Have the next `take` play these very cards, which are in the order of the play."""
    whole = buffer.data
    whole[_IS_NAMED] = True
    whole[_NAMED : _NAMED + len(cards)] = _numbers(cards)


def open_dealt(buffer: Memory, deal: DealtCards) -> int:
    """Start a hand with these cards. Returns the first offer's code."""
    deal.lay_out(fields_of(buffer))
    turn, count = driver.open_dealt(buffer[:SUITS_AT])
    suited = buffer[SUITS_AT:_SUITS_END].view(SUITED)[0]
    for row, cards in zip(suited["dealt"], (*deal.hands, deal.kitty), strict=True):
        row[: len(cards)] = list(_numbers(cards))
    _begin(buffer, _FACE_NUMBERS[deal.marked_card])
    return _begin_offer(buffer, turn, count)


@kernel
def suited_in(buffer: Memory) -> Struct:
    return buffer[SUITS_AT:_SUITS_END].view(SUITED)[0]


@kernel
def open_random(buffer: Memory, rng: Generator) -> int:
    """As `open_dealt`, with random hands, each dealt from low to high."""
    turn, count = driver.open_random(buffer[:SUITS_AT], rng)
    state, dealt = state_in(buffer), suited_in(buffer)["dealt"]
    for row in range(SEATS + 1):
        cards, place = state["hands"][row] if row < SEATS else state["kitty"], 0
        for rank in range(RANK_COUNT):
            for _ in range(count_of(cards, rank)):
                dealt[row, place] = _bare(rank)
                place += 1
    _begin(buffer, _bare(state["marked_rank"]))
    return _begin_offer(buffer, turn, count)


@kernel
def take(buffer: Memory, action: int) -> int:
    """As `step` does, and move and log the very cards. Returns the next offer's code."""
    state, suited = state_in(buffer), suited_in(buffer)
    if not _is_listed(buffer, action):
        return REFUSED
    suited["actors"][suited["taken"]] = state["turn"]
    suited["actions"][suited["taken"]] = action
    suited["taken"] += 1
    seat, phase, leads = state["turn"], state["phase"], state["to_beat"] == NO_PLAY
    turn, count = step(buffer[:SUITS_AT], action)
    offer = _begin_offer(buffer, turn, count)
    if phase == CHOOSING_BAODAO and action == PASS:
        return offer  # nobody sees it
    shown = suited["shown"]
    _log(shown, wide(NEXT_MOVE))
    _log(shown, seat + SEATS * phase + 16 * max(action - PASS + 1, 0))
    shown["round_size"] = 1 if action < PASS and leads else shown["round_size"] + 1
    if action < PASS:
        _play(suited, seat, action)
    elif phase == BIDDING and state["landlord"] != NOBODY:
        _give_kitty(suited, state["landlord"])
    elif phase == CHOOSING_BAODAO:
        for face in range(FACE_COUNT):
            if count_of(state["shown"], rank_of(face)):
                for _ in range(suited["counts"][seat, face]):
                    _log(shown, face)
    return offer


@kernel
def _begin_offer(buffer: Memory, turn: int, count: int) -> int:
    """Let `take` accept the actions that are listed, and give their code."""
    suited_in(buffer)["listed"] = count
    return pack_offer(buffer, turn, count)


@kernel
def _is_listed(buffer: Memory, action: int) -> bool:
    listed = buffer[LISTED:SUITS_AT].view(np.int64)
    for place in range(suited_in(buffer)["listed"]):  # noqa: SIM110 (Numba has no `any`)
        if listed[place] == action:
            return True
    return False


@kernel
def rank_of(face: int) -> int:
    return RANK_COUNT - 1 - face // _OF_A_RANK


@kernel
def _bare(rank: int) -> int:
    return (RANK_COUNT - 1 - rank) * _OF_A_RANK + _NO_SUIT


@kernel
def _log(shown: Struct, byte: int) -> None:
    shown["log"][shown["log_size"]] = byte
    shown["log_size"] += 1


@kernel
def _begin(buffer: Memory, marked: int) -> None:
    suited, marked_seat = suited_in(buffer), state_in(buffer)["marked_seat"]
    dealt, held = suited["dealt"], suited["held"]
    # Of the kitty only the counts matter, so the first hand's row is free to use.
    _give_suits(dealt[SEATS, :KITTY_SIZE], wide(0), held[0], suited["kitty"])
    for seat in range(SEATS):
        _give_suits(dealt[seat, :HAND_SIZE], seat, held[seat], suited["counts"][seat])
    if marked % _OF_A_RANK == _NO_SUIT:
        marked = wide(held[marked_seat, _first_alike(held[marked_seat], marked)])
    suited["shown"]["marked"] = marked


@kernel
def _give_kitty(suited: Struct, landlord: int) -> None:
    dealt, held = suited["dealt"], suited["held"][landlord]
    for place in range(KITTY_SIZE):
        dealt[landlord, HAND_SIZE + place] = dealt[SEATS, place]
    _give_suits(dealt[landlord], landlord, held, suited["counts"][landlord])
    for face in range(FACE_COUNT):
        suited["kitty"][face] = 0
    for place in range(HAND_SIZE, _MOST_CARDS):
        suited["kitty"][held[place]] += 1


@kernel
def _give_suits(
    dealt: NDArray[np.uint8], seat: int, held: NDArray[np.uint8], counts: NDArray[np.uint8]
) -> None:
    """Hold and count one seat's cards, with a suit for each that has none.

    A suit that was shared out across the table would tell of the other hands. So these follow from
    the seat and its own cards alone, and no hand shows a card more than twice.
    """
    for face in range(FACE_COUNT):
        counts[face] = 0
    for face in dealt:
        counts[face] += 1
    for place in range(_MOST_CARDS):
        face = wide(dealt[place]) if place < len(dealt) else _GONE
        if face % _OF_A_RANK == _NO_SUIT and rank_of(face) < SMALL_JOKER:
            counts[face] -= 1
            first = face - _NO_SUIT
            face = first + seat
            for later in range(seat + 1, seat + _NO_SUIT):
                if counts[first + later % _NO_SUIT] < counts[face]:
                    face = first + later % _NO_SUIT
            counts[face] += 1
        held[place] = face


@kernel
def _play(suited: Struct, seat: int, play: int) -> None:
    """Where a card is not held as it is named, the first of its rank that was dealt goes."""
    held, counts, named = suited["held"][seat], suited["counts"][seat], suited["named"]
    found = 0  # a bit for each card that is held as it is named
    for number in range(SIZE[play]):
        if not suited["is_named"]:
            named[number] = _PLAY_FACES[play, number]
        if counts[named[number]]:
            place = 0
            while held[place] != named[number]:
                place += 1
            counts[named[number]] -= 1
            held[place] = _GONE
            found |= 1 << number
    for number in range(SIZE[play]):
        face = wide(named[number])
        if not found >> number & 1:
            place = _first_alike(held, face)
            if face % _OF_A_RANK == _NO_SUIT:
                face = wide(held[place])
            counts[held[place]] -= 1
            held[place] = _GONE
        _log(suited["shown"], face)
    suited["is_named"] = False


@kernel
def _first_alike(held: NDArray[np.uint8], face: int) -> int:
    """The place of the first card of this one's rank. There must be one."""
    lowest, place = face - face % _OF_A_RANK, 0
    while not lowest <= held[place] < lowest + _OF_A_RANK:
        place += 1
    return place
