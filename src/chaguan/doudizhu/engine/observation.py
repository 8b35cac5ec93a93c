"""What a seat knows, as a row of small numbers for learning.

Cards are fifteen counts, from 3 to the big joker. Seats are counted from the observer: place 0 is
the observer and place 1 the next to play. `docs/bot-writers/environments.md` describes the layout.
"""

import numpy as np
from numpy.typing import NDArray

from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, kernel, wide
from chaguan.doudizhu.cards import ALL_CARDS, RANK_COUNT, count_of
from chaguan.doudizhu.engine.state import CHOOSING_BAODAO, OVER, PLAYING, UNLIMITED
from chaguan.doudizhu.plays import CARDS, KIND, KINDS, NO_PLAY, PASS

VERSION = 2
HIGHEST = 33
RECENT_MOVES = 12

LAYOUT = np.dtype(
    [
        ("hand", np.int8, RANK_COUNT),
        ("unseen", np.int8, RANK_COUNT),  # neither played nor in this hand
        ("kitty", np.int8, RANK_COUNT),  # for the landlord, and for all at the end
        ("shown", np.int8, RANK_COUNT),  # the 报到 sets that are still held
        ("open_hand", np.int8, RANK_COUNT),  # the landlord's, under 摊打
        ("played", np.int8, (SEATS, RANK_COUNT)),
        ("to_beat", np.int8, RANK_COUNT),
        ("to_beat_kind", np.int8, len(KINDS)),  # one-hot, as are the next six
        ("to_beat_seat", np.int8, SEATS),
        ("phase", np.int8, OVER + 1),  # bidding, tanda, baodao, play, over
        ("turn", np.int8, SEATS),
        ("landlord", np.int8, SEATS),
        ("marked_seat", np.int8, SEATS),
        ("marked_rank", np.int8, RANK_COUNT),
        ("cards_left", np.int8, SEATS),
        ("bids", np.int8, SEATS),  # 0 has not spoken, 1 passed, and 2 to 4 bid 1 to 3
        ("bombs_left", np.int8, SEATS),  # 3 is no limit
        ("declared", np.int8, 3),  # touliao, tanda, baodao
        ("big_bombs", np.int8),
        ("rules", np.int8, 4),
        ("recent", np.int8, (RECENT_MOVES, RANK_COUNT)),  # the latest move first
        ("recent_passes", np.int8, RECENT_MOVES),
        ("scoring_rules", np.int8, 3),
        ("sets", np.int8),  # how many 报到 showed
    ]
)
SIZE = LAYOUT.itemsize


@kernel
def observe(state: Struct, seat: int, out: NDArray[np.int8]) -> None:
    for place in range(SIZE):
        out[place] = 0
    seen = out.view(LAYOUT)[0]
    _observe_cards(state, seat, seen)
    _observe_seats(state, seat, seen)
    _observe_moves(state, seen)
    hidden_choice = state["phase"] == CHOOSING_BAODAO and seat != state["landlord"]
    seen["phase"][PLAYING if hidden_choice else state["phase"]] = 1
    seen["marked_rank"][state["marked_rank"]] = 1
    seen["big_bombs"] = state["big_bombs"]
    declared = seen["declared"]
    declared[0], declared[1], declared[2] = state["touliao"], state["tanda"], state["baodao"] > 0
    seen["sets"] = state["sets"] if state["baodao"] else 0
    _observe_rules(state["rules"], seen)


@kernel
def unseen_by(state: Struct, seat: int) -> int:
    """The cards that are neither played nor in this seat's hand."""
    unseen: int = wide(ALL_CARDS) - state["hands"][seat]
    for other in range(SEATS):
        unseen -= state["played"][other]
    return unseen


@kernel
def _observe_rules(rules: Struct, seen: Struct) -> None:
    switches, scoring = seen["rules"], seen["scoring_rules"]
    switches[0], switches[1] = rules["huangfan"], rules["touliao_on_loss"]
    switches[2], switches[3] = rules["baodao_loss_free"], rules["big_bombs_double"]
    scoring[0], scoring[1] = rules["touliao_factor"], rules["baodao_bonus"]
    scoring[2] = rules["limit"] // 12


@kernel
def _observe_cards(state: Struct, seat: int, seen: Struct) -> None:
    _spread(state["hands"][seat], seen["hand"])
    _spread(unseen_by(state, seat), seen["unseen"])
    _spread(state["shown"], seen["shown"])
    if seat == state["landlord"] or state["phase"] == OVER:
        _spread(state["kitty"], seen["kitty"])
    if state["tanda"]:
        _spread(state["hands"][state["landlord"]], seen["open_hand"])


@kernel
def _observe_seats(state: Struct, seat: int, seen: Struct) -> None:
    for place in range(SEATS):
        other = (seat + place) % SEATS
        _spread(state["played"][other], seen["played"][place])
        seen["turn"][place] = other == state["turn"]
        seen["landlord"][place] = other == state["landlord"]
        seen["marked_seat"][place] = other == state["marked_seat"]
        seen["to_beat_seat"][place] = other == state["leader"] and state["to_beat"] != NO_PLAY
        seen["cards_left"][place] = state["sizes"][other]
        seen["bids"][place] = state["bids"][other] + 1
        bombs = state["bombs_left"][other]
        seen["bombs_left"][place] = 3 if bombs == UNLIMITED else bombs


@kernel
def _observe_moves(state: Struct, seen: Struct) -> None:
    if state["to_beat"] != NO_PLAY:
        _spread(CARDS[state["to_beat"]], seen["to_beat"])
        seen["to_beat_kind"][KIND[state["to_beat"]]] = 1
    for ago in range(min(RECENT_MOVES, state["move_count"])):
        move = state["moves"][state["move_count"] - 1 - ago]
        if move == PASS:
            seen["recent_passes"][ago] = 1
        else:
            _spread(CARDS[move], seen["recent"][ago])


@kernel
def _spread(cards: int, counts: NDArray[np.int8]) -> None:
    for rank in range(RANK_COUNT):
        counts[rank] = count_of(cards, rank)
