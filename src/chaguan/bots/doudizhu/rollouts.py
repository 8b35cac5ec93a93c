"""Trying actions out: deal the unseen cards as they may lie, and let the network play on."""

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.doudizhu.features import describe
from chaguan.bots.doudizhu.inputs import OPTION, OTHERS, SITUATION, Row
from chaguan.bots.doudizhu.network import PREFERENCE, Floats, Network
from chaguan.bots.doudizhu.split import Scratch, new_scratch
from chaguan.doudizhu.cards import RANK_COUNT, count_of, one_of, size_of
from chaguan.doudizhu.driver import LISTED
from chaguan.doudizhu.engine import apply
from chaguan.doudizhu.integers import wide
from chaguan.doudizhu.legal import Actions, list_legal
from chaguan.doudizhu.observation import unseen_by
from chaguan.doudizhu.plays import ACTION_COUNT
from chaguan.doudizhu.state import OVER, STATE
from chaguan.game import SEATS, Memory
from chaguan.jit import Struct, kernel
from chaguan.rng import Generator, below

States = NDArray[np.void]
Numbers = NDArray[np.int64]

_FINE = 2**30


def imagine(position: Memory, holders: Floats, deals: int, rng: Generator) -> States:
    """Whole states that fit the position. ``holders`` are the network's logits of who has what."""
    logits = holders.reshape(OTHERS, RANK_COUNT).astype(np.float64)
    odds = np.exp(np.maximum(logits - logits.max(axis=0), -12))
    worlds = position[:LISTED].view(STATE).repeat(deals)
    _deal_unseen(worlds, odds / odds.sum(axis=0), np.empty((2, OTHERS)), rng)
    return worlds


def try_out(network: Network, worlds: States, actions: Actions) -> tuple[NDArray[np.float64], int]:
    """Each action's result in each world, as 1 or -1, and how many decisions that took."""
    states, seat = np.tile(worlds, len(actions)), worlds[0]["turn"]
    tables, moves = np.arange(len(states)), actions.repeat(len(worlds))
    legal, scratch, work = np.empty(ACTION_COUNT, np.int64), new_scratch(), 0
    while True:
        counts = np.empty(len(tables), np.int64)
        _move_on(states, tables, moves, counts, legal)
        tables, counts = tables[counts > 0], counts[counts > 0]
        if not len(tables):
            break
        moves = _favourites(network, states, tables, counts, scratch)
        work += len(tables)
    won = (states["winner"] == states["landlord"]) == (seat == states["landlord"])
    return np.where(won, 1.0, -1.0).reshape(len(actions), -1), work


def _favourites(
    network: Network, states: States, tables: Numbers, counts: Numbers, scratch: Scratch
) -> Actions:
    owners = np.arange(len(tables)).repeat(counts)
    situations = np.empty((len(tables), SITUATION.itemsize), np.int8)
    options = np.empty((len(owners), OPTION.itemsize), np.int8)
    legal = np.empty(len(owners) + ACTION_COUNT, np.int64)
    _describe_all(states, tables, legal, situations, options, scratch)
    _, verdicts = network(situations, options, owners)
    best_last = np.lexsort((verdicts[:, PREFERENCE], owners))
    favourites: Actions = legal[best_last[counts.cumsum() - 1]]
    return favourites


@kernel
def _describe_all(
    states: States, tables: Numbers, legal: Actions, situations: Row, options: Row, scratch: Scratch
) -> None:
    first = 0
    for row, table in enumerate(tables):
        state = states[table]
        end = first + list_legal(state, state["turn"], legal[first:])
        describe(state, legal[first:end], situations[row], options[first:], scratch)
        first = end


@kernel
def _move_on(
    states: States, tables: Numbers, moves: Actions, counts: Numbers, legal: Actions
) -> None:
    """Make each table's move and the forced ones after it, then count the options that it has."""
    for row, table in enumerate(tables):
        state = states[table]
        legal[0], counts[row] = moves[row], 1
        while counts[row] == 1:
            apply(state, state["turn"], legal[0])
            counts[row] = 0 if state["phase"] == OVER else list_legal(state, state["turn"], legal)


@kernel
def _deal_unseen(
    worlds: States, shares: NDArray[np.float64], work: NDArray[np.float64], rng: Generator
) -> None:
    wanted, weights = work[0], work[1]
    for state in worlds:
        pool = _place_known_cards(state)
        for place in range(OTHERS):
            wanted[place] = max(_room(state, place), 1)
        while pool:
            rank = _draw_card(pool, rng)
            # The shares allow for the hands' sizes; scaling them by the room left keeps to those.
            for place in range(OTHERS):
                weights[place] = shares[place, rank] * _room(state, place) / wanted[place]
            state["hands"][(state["turn"] + 1 + _draw_place(weights, rng)) % SEATS] += one_of(rank)
            pool -= one_of(rank)


@kernel
def _place_known_cards(state: Struct) -> int:
    """Put the shown sets and the marked card where they are. Returns the cards left to deal."""
    hands, holder, marked = state["hands"], state["marked_seat"], state["marked_rank"]
    if hands[state["landlord"]] == 0:
        hands[state["landlord"]] = state["shown"]
    if count_of(hands[holder] + state["played"][holder], marked) == 0:
        hands[holder] += one_of(marked)
    pool = unseen_by(state, state["turn"])
    for place in range(OTHERS):
        pool -= hands[(state["turn"] + 1 + place) % SEATS]
    return pool


@kernel
def _room(state: Struct, place: int) -> int:
    seat = (state["turn"] + 1 + place) % SEATS
    return int(state["sizes"][seat] - size_of(state["hands"][seat]))


@kernel
def _draw_card(pool: int, rng: Generator) -> int:
    passed, rank = below(rng, size_of(pool)), wide(0)
    while passed >= count_of(pool, rank):
        passed -= count_of(pool, rank)
        rank += 1
    return rank


@kernel
def _draw_place(weights: NDArray[np.float64], rng: Generator) -> int:
    mass = below(rng, wide(_FINE)) / _FINE * (weights[0] + weights[1] + weights[2])
    return 0 if mass < weights[0] else 1 if mass < weights[0] + weights[1] else 2
