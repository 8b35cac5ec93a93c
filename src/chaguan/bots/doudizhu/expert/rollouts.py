"""Rollouts: on sampled deals, the heuristic plays each action to the end of the hand."""

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.doudizhu.expert.determinize import Holders, deal_unseen, trade_cards
from chaguan.bots.doudizhu.heuristic.merit import Merits, weigh
from chaguan.bots.doudizhu.heuristic.split import Scratch
from chaguan.bots.doudizhu.heuristic.styles import NORMAL
from chaguan.core.game import Memory
from chaguan.core.jit import Struct, job, kernel
from chaguan.core.rng import Generator
from chaguan.doudizhu.cards import OVER_THREE
from chaguan.doudizhu.engine.driver import state_in
from chaguan.doudizhu.engine.legal import Actions, list_legal
from chaguan.doudizhu.engine.state import OVER, STATE
from chaguan.doudizhu.engine.turns import apply
from chaguan.doudizhu.plays import ACTION_COUNT, BODY, CARDS, FIRST_BOMB, RANK_MASK

_FIRST_TRADES, _TRADES_BETWEEN = 250, 25
_WORK_OF_A_TRADE = 6  # in options weighed
_SHORT_HAND = 10


@job
def roll_out(
    position: Memory, holders: Holders, actions: Actions, results: NDArray[np.float64],
    rng: Generator, scratch: Scratch,
) -> int:  # fmt: skip
    """Give each action's result, 1 or -1, on each of some deals. Returns the work done."""
    states = np.empty(2, STATE)  # the deal, and a hand played from it
    legal, merits = np.empty(ACTION_COUNT, np.int64), np.empty(ACTION_COUNT)
    states[0] = state_in(position)
    deal_unseen(states[0], rng)
    work = 0
    for deal in range(results.shape[1]):
        trades = _TRADES_BETWEEN if deal else _FIRST_TRADES
        trade_cards(states[0], holders, trades, rng, scratch)
        work += _WORK_OF_A_TRADE * trades
        for place, action in enumerate(actions):
            states[1] = states[0]
            state = states[1]
            is_landlord = state["turn"] == state["landlord"]
            apply(state, state["turn"], action)
            work += _finish(state, legal, merits, scratch)
            results[place, deal] = (
                1 if (state["winner"] == state["landlord"]) == is_landlord else -1
            )
    return work


@kernel
def _finish(state: Struct, legal: Actions, merits: Merits, scratch: Scratch) -> int:
    work = 0
    while state["phase"] != OVER:
        count, choice = list_legal(state, state["turn"], legal), 0
        count = _prune(state, legal, count)
        if count > 1:
            weigh(state, NORMAL, legal[:count], merits, scratch)
            for place in range(1, count):
                choice = place if merits[place] > merits[choice] else choice
        apply(state, state["turn"], legal[choice])
        work += count
    return work


@kernel
def _prune(state: Struct, legal: Actions, count: int) -> int:
    """For speed, drop the plays that a long hand hardly ever makes."""
    seat = state["turn"]
    if state["sizes"][seat] <= _SHORT_HAND:
        return count
    hand, kept, carrier = state["hands"][seat], 0, 0
    bombs = hand & OVER_THREE if state["bombs_left"][seat] > 0 else 0
    for place in range(count):
        play = legal[place]
        if play < FIRST_BOMB:
            pairs = CARDS[play] - BODY[play]
            breaks_up = hand & (pairs // 2 * 15) != pairs
            if bombs & RANK_MASK[play] or breaks_up or (pairs and BODY[play] == carrier):
                continue
            carrier = BODY[play] if pairs else 0  # it carries only its lowest pairs
        legal[kept] = play
        kept += 1
    return kept or count
