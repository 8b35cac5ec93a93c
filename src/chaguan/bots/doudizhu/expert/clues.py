"""Describing to the dealer what hints at the cards that another seat holds of one rank."""

from chaguan.bots.doudizhu.expert.layout import (
    CLUES,
    HAND_STEPS,
    ONE,
    OTHERS,
    Row,
    clear,
    put_count,
)
from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, kernel, wide
from chaguan.doudizhu.cards import HAND_SIZE, KITTY_SIZE, RANK_COUNT, count_of, one_of
from chaguan.doudizhu.engine.observation import unseen_by
from chaguan.doudizhu.engine.state import NOBODY
from chaguan.doudizhu.plays import (
    BODY,
    CARDS,
    FIRST_BOMB,
    FIRST_RUN,
    HEIGHT,
    KIND,
    PAIR,
    PASS,
    SIZE,
    TRIPLE,
)

# The ways to leave a rank unplayed: by a pass, or by playing a higher one.
_LET_PARTNER, _LET_OPPONENT, _LET_FINISHER, _FOLLOWED_OVER, _LED_OVER = map(wide, range(5))
_FINISHER = 6  # has no more cards


@kernel
def other_seat(state: Struct, place: int) -> int:
    return int(state["turn"] + 1 + place) % SEATS


@kernel
def known_cards(state: Struct, seat: int) -> int:
    """An open hand, shown sets, and the marked card until one of its rank is played."""
    known = 0
    if seat == state["landlord"]:
        known = state["hands"][seat] if state["tanda"] else state["shown"]
    marked = state["marked_rank"]
    if seat == state["marked_seat"] and count_of(known + state["played"][seat], marked) == 0:
        known += one_of(marked)
    return known


@kernel
def describe_clues(state: Struct, rows: Row) -> None:
    """A row for each other seat and each rank, from what the seat to act may know."""
    for place in range(OTHERS):
        seat = other_seat(state, place)
        for rank in range(RANK_COUNT):
            clear(rows[place, rank])
            clues = rows[place, rank].view(CLUES)[0]
            clues["place"][place] = ONE
            _describe_seat(state, seat, clues)
            _describe_rank(state, seat, rank, clues)
        _describe_moves(state, seat, rows[place])


@kernel
def _describe_seat(state: Struct, seat: int, clues: Struct) -> None:
    landlord, size = state["landlord"], state["sizes"][seat]
    if landlord != NOBODY:
        clues["role"][(seat - landlord) % SEATS] = ONE
    for step, least in enumerate(HAND_STEPS):
        clues["size"][step] = ONE * (size < least)
    clues["size"][-1] = size // 2
    put_count(min(state["bombs_left"][seat], 4), clues["bombs_left"])
    clues["bid"][state["bids"][seat] + 1] = ONE
    terms = clues["terms"]
    terms[0], terms[1], terms[2] = ONE * state["tanda"], ONE * state["touliao"], 2 * state["bid"]
    terms[3], terms[4] = state["move_count"] // 4, state["sizes"][state["turn"]] // 2


@kernel
def _describe_rank(state: Struct, seat: int, rank: int, clues: Struct) -> None:
    played = state["played"][seat]
    clues["rank"][rank] = ONE
    put_count(count_of(unseen_by(state, state["turn"]), rank), clues["unseen"])
    put_count(count_of(played, rank), clues["played"])
    put_count(count_of(known_cards(state, seat), rank), clues["known"])
    for place, near in enumerate((rank - 2, rank - 1, rank + 1, rank + 2)):
        if 0 <= near < RANK_COUNT:
            clues["played_near"][place] = count_of(played, near) * ONE // 2


@kernel
def _describe_moves(state: Struct, seat: int, rows: Row) -> None:
    own, standing, leader = (seat - state["landlord"]) % SEATS, wide(0), wide(0)
    for number in range(state["move_count"]):
        move, mover = wide(state["moves"][number]), number % SEATS
        if mover == own:
            way = _LED_OVER if mover == leader else _FOLLOWED_OVER
            if move == PASS and mover != 0 and leader != 0:
                way = _LET_PARTNER
            elif move == PASS:
                left = _cards_left(state, leader, number)
                way = _LET_FINISHER if left <= _FINISHER else _LET_OPPONENT
            latest = number + SEATS >= state["move_count"]
            for rank in range(RANK_COUNT):
                clues = rows[rank].view(CLUES)[0]
                _note_skipped(move, standing, way, latest, rank, clues)
                _note_move(move, way, rank, clues)
        if move != PASS:
            standing, leader = move, mover


@kernel
def _cards_left(state: Struct, mover: int, moves: int) -> int:
    """After so many moves, for the seat that is so many after the landlord."""
    left = HAND_SIZE + KITTY_SIZE * (mover == 0)
    for number in range(mover, moves, SEATS):
        if state["moves"][number] != PASS:
            left -= SIZE[state["moves"][number]]
    return int(left)


@kernel
def _note_skipped(
    move: int, standing: int, way: int, latest: bool, rank: int, clues: Struct
) -> None:
    """Whether this rank, had the seat held it, would have served better than the move."""
    play = move if way == _LED_OVER else standing
    if play >= FIRST_RUN:
        return
    beats = way == _LED_OVER or rank > HEIGHT[play]
    if beats and (move >= FIRST_BOMB or rank < HEIGHT[move]):  # a pass is numbered after the bombs
        kind = min(KIND[play], TRIPLE)
        _count(clues["skipped"][way], kind)
        clues["just_skipped"][kind] = ONE * (latest and way != _LET_PARTNER)


@kernel
def _note_move(move: int, way: int, rank: int, clues: Struct) -> None:
    _count(clues["ways"], way)
    if move == PASS:
        return
    if move >= FIRST_BOMB:
        _count(clues["bombs_played"], wide(0))
    if count_of(BODY[move], rank):
        kind = min(KIND[move], TRIPLE) + (move >= FIRST_RUN) + (move >= FIRST_BOMB)
        _count(clues["played_as"], kind)
    elif count_of(CARDS[move], rank):
        _count(clues["played_as"], wide(PAIR))
    elif move < FIRST_RUN and CARDS[move] - BODY[move] > one_of(rank):
        _count(clues["skipped"][_LED_OVER], wide(PAIR))  # a triple carried off a higher pair


@kernel
def _count(tallies: Row, place: int) -> None:
    """The first time counts most."""
    tallies[place] += (2 * ONE - tallies[place]) // 3
