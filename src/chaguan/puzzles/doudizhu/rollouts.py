"""Playing hands out with `normal` in every seat."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.doudizhu.heuristic.merit import Merits, Style, weigh
from chaguan.bots.doudizhu.heuristic.split import SCRATCH_SIZE, new_scratch
from chaguan.bots.doudizhu.heuristic.styles import NORMAL
from chaguan.core.game import SEATS, Game, Memory
from chaguan.core.jit import Struct, job, kernel
from chaguan.core.rng import Generator, shuffle
from chaguan.doudizhu.cards import ALL_CARDS, DECK, HAND_SIZE, RANK_COUNT, count_of, one_of
from chaguan.doudizhu.engine.driver import fields_of, state_in
from chaguan.doudizhu.engine.legal import list_legal
from chaguan.doudizhu.engine.state import NOBODY
from chaguan.doudizhu.engine.turns import apply, start
from chaguan.doudizhu.plays import ACTION_COUNT, ACTION_NUMBERS, PASS

Numbers = NDArray[np.int64]

_DECK_SIZE = len(DECK)


def roll_out(game: Game[Any], bid: str, deals: int, rng: Generator) -> Numbers:
    """The bidder's score on each deal of the unseen cards. Earlier bids must be `normal`'s."""
    return _scores(game.memory, ACTION_NUMBERS[bid], deals, NORMAL, rng)


def played_out(game: Game[Any]) -> Struct:
    """The state in which the hand would end."""
    memory = game.memory.copy()
    _play_out(memory, NORMAL, new_scratch())
    return fields_of(memory)


@job
def _scores(real: Memory, bid: int, deals: int, style: Style, rng: Generator) -> Numbers:
    """A deal counts only if `normal` would have bid on it as the others did."""
    memory, scratch = real.copy(), np.zeros(SCRATCH_SIZE, np.int64)
    state, seat, bids = state_in(memory), state_in(real)["turn"], state_in(real)["bids"]
    legal, merits = np.empty(ACTION_COUNT, np.int64), np.empty(ACTION_COUNT)
    scores, pool, deal = np.empty(deals, np.int64), np.empty(_DECK_SIZE, np.int64), 0
    while deal < deals:
        state["hands"][seat] = state_in(real)["hands"][seat]
        _redeal(state, seat, pool, rng)
        while state["turn"] != seat:
            call = _choose(state, style, legal, merits, scratch)
            if call != PASS + bids[state["turn"]]:
                break
            apply(state, state["turn"], call)
        else:
            apply(state, seat, bid)
            _play_out(memory, style, scratch)
            scores[deal] = state["scores"][seat]
            deal += 1
    return scores


@job
def _play_out(memory: Memory, style: Style, scratch: Numbers) -> None:
    state = state_in(memory)
    legal, merits = np.empty(ACTION_COUNT, np.int64), np.empty(ACTION_COUNT)
    while state["turn"] != NOBODY:
        apply(state, state["turn"], _choose(state, style, legal, merits, scratch))


@kernel
def _redeal(state: Struct, seat: int, pool: Numbers, rng: Generator) -> None:
    """The marked card stays with its holder. The bidding starts again."""
    for other in range(SEATS):
        if other != seat:
            state["hands"][other] = one_of(state["marked_rank"]) * (other == state["marked_seat"])
    unseen = ALL_CARDS - state["hands"].sum()
    size = 0
    for rank in range(RANK_COUNT):
        for _ in range(count_of(unseen, rank)):
            pool[size], size = rank, size + 1
    shuffle(rng, pool[:size])
    dealt = 0
    for other in range(SEATS):
        if other != seat:
            for _ in range(HAND_SIZE - (other == state["marked_seat"])):
                state["hands"][other] += one_of(pool[dealt])
                dealt += 1
    state["kitty"] = ALL_CARDS - state["hands"].sum()
    start(state)


@kernel
def _choose(state: Struct, style: Style, legal: Numbers, merits: Merits, scratch: Numbers) -> int:
    count, best = list_legal(state, state["turn"], legal), 0
    if count > 1:
        weigh(state, style, legal[:count], merits, scratch)
    for place in range(1, count):
        if merits[place] > merits[best]:
            best = place
    return int(legal[best])
