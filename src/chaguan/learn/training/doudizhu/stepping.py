"""Moving many tables on together, from one of a network's decisions to the next."""

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.doudizhu.expert.tables import States
from chaguan.bots.doudizhu.greedy import greedy_choice
from chaguan.bots.doudizhu.heuristic.merit import Merits, weigh
from chaguan.bots.doudizhu.heuristic.split import Scratch
from chaguan.bots.doudizhu.heuristic.styles import EASY, NORMAL
from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, job, kernel
from chaguan.doudizhu.engine.legal import Actions, list_legal
from chaguan.doudizhu.engine.state import NOBODY, PLAYING
from chaguan.doudizhu.engine.turns import apply, start_random
from chaguan.doudizhu.plays import ACTION_COUNT
from chaguan.learn.training.doudizhu.opponents import BY_EASY, BY_GREEDY, BY_PAST


@kernel
def deal(states: States, lineup: States) -> None:
    for table, state in enumerate(states):
        start_random(state, lineup[table]["rng"])


@job
def advance(states: States, lineup: States, scratch: Scratch) -> NDArray[np.int64]:
    """Play the rule-based bots' cards. Returns who is to choose at each table."""
    legal, merits = np.empty(ACTION_COUNT, np.int64), np.empty(ACTION_COUNT)
    players = np.empty(len(states), np.int64)
    for table, state in enumerate(states):
        players[table] = _advance(state, lineup[table], legal, merits, scratch)
    return players


@kernel
def _advance(
    state: Struct, lineup: Struct, legal: Actions, merits: Merits, scratch: Scratch
) -> int:
    while state["phase"] == PLAYING:
        count = list_legal(state, state["turn"], legal)
        player = int(lineup["players"][(state["turn"] - state["landlord"]) % SEATS])
        if count == 1:
            choice = 0
        elif player <= BY_PAST:
            return player
        elif player == BY_GREEDY:
            choice = greedy_choice(state, legal[:count], scratch)
        else:
            weigh(state, EASY if player == BY_EASY else NORMAL, legal[:count], merits, scratch)
            choice = int(merits[:count].argmax())
        apply(state, state["turn"], legal[choice])
    return NOBODY
