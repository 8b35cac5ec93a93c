"""How a hand moves on. Every action given to these kernels must be legal."""

from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, kernel, wide
from chaguan.core.rng import Generator, below
from chaguan.doudizhu.cards import (
    ALL_CARDS,
    DECK,
    HAND_SIZE,
    JOKERS,
    KITTY_SIZE,
    RANK_COUNT,
    SMALL_JOKER,
    count_of,
    holds,
    one_of,
)
from chaguan.doudizhu.engine.state import (
    BIDDING,
    CHOOSING_BAODAO,
    CHOOSING_TANDA,
    NOBODY,
    OVER,
    PLAYING,
    SILENT,
    UNLIMITED,
)
from chaguan.doudizhu.plays import (
    BAODAO_COLLECT,
    CARDS,
    FIRST_BIG_BOMB,
    FIRST_BOMB,
    NO_PLAY,
    PASS,
    RANK_MASK,
    SIZE,
    TANDA,
)
from chaguan.doudizhu.scoring.payments import settle

_DECK_SIZE = len(DECK)


@kernel
def start(state: Struct) -> None:
    """Open the bidding. The hands, the kitty, the marked card and the rules are in place."""
    state["phase"], state["turn"] = BIDDING, state["marked_seat"]
    state["landlord"] = state["leader"] = state["winner"] = NOBODY
    state["bid"] = state["touliao"] = state["tanda"] = state["baodao"] = 0
    state["sets"] = state["shown"] = state["big_bombs"] = state["move_count"] = 0
    state["to_beat"] = NO_PLAY
    for seat in range(SEATS):
        state["bids"][seat], state["bombs_left"][seat] = SILENT, UNLIMITED
        state["sizes"][seat] = HAND_SIZE
        state["played"][seat] = state["scores"][seat] = 0


@kernel
def start_random(state: Struct, rng: Generator) -> None:
    """Deal anew, under the same rules."""
    hands, sizes = state["hands"], state["sizes"]
    state["kitty"] = ALL_CARDS
    for seat in range(SEATS):
        hands[seat], sizes[seat] = 0, HAND_SIZE
    free, unmarked = wide(_DECK_SIZE), below(rng, wide(SEATS * HAND_SIZE))
    for rank in range(RANK_COUNT):
        for _ in range(count_of(wide(ALL_CARDS), rank)):
            # Each card falls into any of the free places alike; the kitty's come last.
            place, seat, before = below(rng, free), 0, 0
            for earlier in range(SEATS):
                before += sizes[earlier]
                seat += place >= before
            free -= 1
            if seat < SEATS:
                hands[seat] += one_of(rank)
                sizes[seat] -= 1
                state["kitty"] -= one_of(rank)
                if unmarked == 0:
                    state["marked_seat"], state["marked_rank"] = seat, rank
                unmarked -= 1
    start(state)


@kernel
def first_waiting(state: Struct) -> int:
    """The seat that is to act, or -1 once the hand is over."""
    seat: int = state["turn"]
    return seat


@kernel
def apply(state: Struct, seat: int, action: int) -> None:
    if state["phase"] == PLAYING:
        if action != PASS:
            state["hands"][seat] -= CARDS[action]
        table_move(state, action)
        if state["hands"][seat] == 0:
            _finish(state, seat)
    elif state["phase"] == BIDDING:
        _speak(state, seat, action - PASS)
    elif state["phase"] == CHOOSING_TANDA:
        state["tanda"] = action == TANDA
        _offer_baodao(state)
    else:
        state["phase"] = PLAYING
        if action != PASS:
            state["baodao"], state["shown"] = action, find_sets(state["hands"][seat])[0]
        if action == BAODAO_COLLECT:
            _finish(state, seat)


@kernel
def table_move(state: Struct, action: int) -> None:
    """The part of a play or a pass that everyone sees."""
    seat = state["turn"]
    state["moves"][state["move_count"]] = action
    state["move_count"] += 1
    state["turn"] = (seat + 1) % SEATS
    if action == PASS:
        if state["turn"] == state["leader"]:
            state["to_beat"] = NO_PLAY
        return
    state["to_beat"], state["leader"] = action, seat
    state["played"][seat] += CARDS[action]
    state["sizes"][seat] -= SIZE[action]
    if action >= FIRST_BOMB:
        state["big_bombs"] += action >= FIRST_BIG_BOMB
        if state["bombs_left"][seat] != UNLIMITED:
            state["bombs_left"][seat] -= 1
        if seat == state["landlord"]:
            state["shown"] &= ~RANK_MASK[action]


@kernel
def bomb_limit(bid: int) -> int:
    """出炸限制: how many bombs a farmer may play after this bid, a pass being 0."""
    return UNLIMITED if bid == SILENT else max(bid, 1)


@kernel
def find_sets(hand: int) -> tuple[int, int]:
    """The cards of a hand's 报到 sets, and how many sets they are."""
    cards, sets = (JOKERS, 1) if holds(hand, wide(JOKERS)) else (0, 0)
    for rank in range(SMALL_JOKER):
        if count_of(hand, rank) >= 7:
            cards += count_of(hand, rank) * one_of(rank)
            sets += 1
    return cards, sets


@kernel
def _speak(state: Struct, seat: int, bid: int) -> None:
    state["bids"][seat] = bid
    if bid > 0:
        state["bid"], state["leader"] = bid, seat
    state["turn"] = (seat + 1) % SEATS
    if bid < 3 and state["turn"] != state["marked_seat"]:
        return
    if state["bid"] > 0:
        _take_kitty(state, state["leader"])
    elif state["rules"]["huangfan"]:
        state["phase"], state["turn"] = OVER, NOBODY
    else:
        state["bid"] = 1
        _take_kitty(state, state["marked_seat"])


@kernel
def _take_kitty(state: Struct, landlord: int) -> None:
    state["landlord"] = state["turn"] = state["leader"] = landlord
    state["hands"][landlord] += state["kitty"]
    state["sizes"][landlord] += KITTY_SIZE
    for seat in range(SEATS):
        if seat != landlord:
            state["bombs_left"][seat] = bomb_limit(state["bids"][seat])
    state["touliao"] = state["bids"][state["marked_seat"]] == 3
    if state["touliao"]:
        state["phase"] = CHOOSING_TANDA
    else:
        _offer_baodao(state)


@kernel
def _offer_baodao(state: Struct) -> None:
    state["sets"] = find_sets(state["hands"][state["landlord"]])[1]
    state["phase"] = CHOOSING_BAODAO if state["sets"] else PLAYING


@kernel
def _finish(state: Struct, winner: int) -> None:
    state["phase"], state["turn"], state["winner"] = OVER, NOBODY, winner
    settle(state)
