"""Which actions are legal. Lists, hints and bots all come from this one generator.

Each function writes action numbers into ``out`` and returns how many it then holds.
"""

import numpy as np
from numpy.typing import NDArray

from chaguan.core.jit import Struct, kernel, wide
from chaguan.doudizhu.cards import holds, holds_bomb
from chaguan.doudizhu.engine.state import BIDDING, CHOOSING_TANDA, PLAYING
from chaguan.doudizhu.plays import (
    BAODAO_COLLECT,
    BAODAO_PLAY,
    BID_1,
    BID_3,
    BODY,
    CARDS,
    FIRST_BOMB,
    FOUR_JOKERS,
    GROUP_END,
    KIND_END,
    NEXT_HIGHER,
    NO_PLAY,
    PASS,
    RANK_MASK,
    TANDA,
)

Actions = NDArray[np.int64]


@kernel
def list_legal(state: Struct, seat: int, out: Actions) -> int:
    if seat != state["turn"]:
        return 0
    if state["phase"] != PLAYING:
        return _list_calls(state, out)

    hand, to_beat = state["hands"][seat], state["to_beat"]
    shown = state["shown"] if seat == state["landlord"] else 0
    if to_beat == NO_PLAY:
        count = list_leads(hand - shown, wide(0), out)
    else:
        out[0] = PASS
        count = wide(1)
        if to_beat < FIRST_BOMB:
            count = _add_group(hand - shown, NEXT_HIGHER[to_beat], GROUP_END[to_beat], out, count)
    if state["bombs_left"][seat] > 0 and holds_bomb(hand):
        count = _add_bombs(hand, shown, max(to_beat + 1, FIRST_BOMB), out, count)
    return count


@kernel
def list_leads(hand: int, first: int, out: Actions) -> int:
    """The plays in a hand, bombs apart, from the kind that starts at ``first`` on."""
    count = wide(0)
    while first < FIRST_BOMB:
        before = count
        count = _add_group(hand, first, GROUP_END[first], out, count)
        # A hand with no run of one length has none that is longer.
        first = GROUP_END[first] if count > before else KIND_END[first]
    return count


@kernel
def keeps_sets_whole(play: int, shown: int) -> bool:
    """A card of a shown set goes only in that whole set."""
    touched = shown & RANK_MASK[play]
    return bool(touched == 0 or (play >= FIRST_BOMB and touched == CARDS[play]))


@kernel
def _add_group(hand: int, play: int, end: int, out: Actions, count: int) -> int:
    while play < end:
        if holds(hand, BODY[play]):
            out[count] = play
            count += holds(hand, CARDS[play])
            play += 1
        else:
            play = NEXT_HIGHER[play]
    return count


@kernel
def _add_bombs(hand: int, shown: int, play: int, out: Actions, count: int) -> int:
    while play <= FOUR_JOKERS:
        if holds(hand, CARDS[play]) and keeps_sets_whole(play, shown):
            out[count] = play
            count += 1
        play += 1
    return count


@kernel
def _list_calls(state: Struct, out: Actions) -> int:
    if state["phase"] == BIDDING:
        first, last = BID_1 + state["bid"], BID_3
    elif state["phase"] == CHOOSING_TANDA:
        first, last = TANDA, TANDA
    else:
        first, last = BAODAO_PLAY, BAODAO_COLLECT
    out[0] = PASS
    for call in range(first, last + 1):
        out[1 + call - first] = call
    return int(2 + last - first)
