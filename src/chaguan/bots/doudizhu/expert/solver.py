"""Solving an endgame whose cards are all known, by a depth-first search of both sides' moves."""

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.doudizhu.expert.tables import States, Tables, copies_of
from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, kernel
from chaguan.doudizhu.engine.legal import Actions, list_legal
from chaguan.doudizhu.plays import ACTION_COUNT, CARDS, FIRST_BOMB, NO_PLAY, PASS, RANK_MASK

FARMERS, LANDLORD, UNSOLVED = 0, 1, -1

_MOST_POSITIONS = 300
_MOST_CARDS = 6  # in the shortest hand; longer endgames are seldom solved within the limit

# A position on the line that is being searched: its untried moves, and what a move changes.
_STEP = np.dtype(
    [(name, np.int64) for name in ("first", "left", "hand", "bombs", "shown", "to_beat", "leader")]
)


def solve(states: States, tables: Tables) -> NDArray[np.int64]:
    """Which side wins at each table by best play, where a short search can tell."""
    winners = np.full(len(tables), UNSOLVED)
    near = np.flatnonzero(states["sizes"][tables].min(axis=1) <= _MOST_CARDS)
    line, moves = np.empty(_MOST_POSITIONS, _STEP), np.empty(4 * ACTION_COUNT, np.int64)
    _solve_each(copies_of(states, tables[near]), near, winners, line, moves)
    return winners


@kernel
def _solve_each(
    states: States, places: Tables, winners: NDArray[np.int64], line: States, moves: Actions
) -> None:
    for row, place in enumerate(places):
        winners[place] = _solve(states[row], line, moves)


@kernel
def _solve(state: Struct, line: States, moves: Actions) -> int:
    depth, first = 0, 0
    for _ in range(len(line)):
        if first > len(moves) - ACTION_COUNT:
            break
        step = line[depth]
        if _enter(state, step, first, moves):
            # Go back to the latest position in which the losers have another move to try.
            winner = _side(state)
            while _side(state) == winner or step["left"] == 0:
                depth -= 1
                if depth < 0:
                    return winner
                step = line[depth]
                _take_back(state, step)
        step["left"] -= 1
        first = step["first"] + step["left"]
        _move(state, moves[first])  # the highest first, as it leaves the fewest replies
        depth += 1
    return UNSOLVED


@kernel
def _side(state: Struct) -> int:
    return LANDLORD if state["turn"] == state["landlord"] else FARMERS


@kernel
def _enter(state: Struct, step: Struct, first: int, moves: Actions) -> bool:
    """Note the position and list its moves. Returns whether one of them goes out."""
    seat = state["turn"]
    step["first"], step["left"] = first, list_legal(state, seat, moves[first:])
    step["hand"], step["bombs"] = state["hands"][seat], state["bombs_left"][seat]
    step["shown"], step["to_beat"], step["leader"] = (
        state["shown"],
        state["to_beat"],
        state["leader"],
    )
    goes_out = False
    for move in moves[first : first + step["left"]]:
        goes_out |= move != PASS and CARDS[move] == step["hand"]
    return goes_out


@kernel
def _move(state: Struct, move: int) -> None:
    """Only what decides which moves are legal, so that it is quick to take back."""
    seat = state["turn"]
    state["turn"] = (seat + 1) % SEATS
    if move != PASS:
        state["hands"][seat] -= CARDS[move]
        state["bombs_left"][seat] -= move >= FIRST_BOMB
        state["to_beat"], state["leader"] = move, seat
        if seat == state["landlord"]:
            state["shown"] &= ~RANK_MASK[move]
    elif state["turn"] == state["leader"]:
        state["to_beat"] = NO_PLAY


@kernel
def _take_back(state: Struct, step: Struct) -> None:
    seat = state["turn"] = (state["turn"] - 1) % SEATS
    state["hands"][seat], state["bombs_left"][seat] = step["hand"], step["bombs"]
    state["shown"], state["to_beat"], state["leader"] = (
        step["shown"],
        step["to_beat"],
        step["leader"],
    )
