"""Wins that are sure from a view alone: plays that nothing can beat, and then any last play."""

from functools import cache

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.doudizhu.heuristic.rivals import may_be_bombed, rivals_of
from chaguan.core.game import Memory
from chaguan.core.jit import kernel
from chaguan.doudizhu.cards import holds
from chaguan.doudizhu.engine.driver import fields_of, state_in
from chaguan.doudizhu.engine.legal import Actions, list_legal
from chaguan.doudizhu.plays import ACTION_COUNT, CARDS, FIRST_BIG_BOMB, FIRST_BOMB, NO_PLAY

NOT_SURE = -1
_MOST_CARDS = 16  # keeps the search small


def sure_wins(position: Memory, actions: Actions) -> NDArray[np.int64]:
    """Which actions win wherever the unseen cards lie, if fellow farmers let them.

    For each that does, the most big bombs that it can play on the way; for the rest, `NOT_SURE`.
    """
    state = fields_of(position)
    seat = state["turn"]
    hand, bombs = int(state["hands"][seat]), int(state["bombs_left"][seat])
    leads, safe = np.empty(ACTION_COUNT, np.int64), np.zeros(ACTION_COUNT, np.bool_)
    count = _list_leads(position.copy(), leads, safe)
    plays = {int(play): int(CARDS[play]) for play in leads[:count]}
    unbeatable = [play for play in plays if safe[play] and state["sizes"][seat] <= _MOST_CARDS]
    last_plays = {cards: play for play, cards in plays.items()}

    def big_bombs(play: int, hand: int, bombs: int) -> int:
        bombs -= play >= FIRST_BOMB
        if play not in plays or bombs < 0 or not holds(hand, plays[play]):
            return NOT_SURE
        rest = hand - plays[play]
        later = 0 if rest == 0 else on_lead(rest, bombs) if play in unbeatable else NOT_SURE
        return NOT_SURE if later == NOT_SURE else later + (play >= FIRST_BIG_BOMB)

    @cache
    def on_lead(hand: int, bombs: int) -> int:
        last = [last_plays[hand]] if hand in last_plays else []
        return max((big_bombs(play, hand, bombs) for play in last + unbeatable), default=NOT_SURE)

    return np.array([big_bombs(action, hand, bombs) for action in actions.tolist()])


@kernel
def _list_leads(memory: Memory, leads: Actions, safe: NDArray[np.bool_]) -> int:
    """List all that this hand could lead, and mark what the other side cannot beat."""
    state = state_in(memory)
    state["to_beat"] = NO_PLAY
    count = list_legal(state, state["turn"], leads)
    for play in leads[:count]:
        safe[play] = rivals_of(state, play) == 0 and (
            play >= FIRST_BOMB or not may_be_bombed(state)
        )
    return count
