"""Many hands at once, as the networks need them. Search and training both play through these.

`tables` are the places, among the states, of the hands that are meant.
"""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.doudizhu.expert.deal_features import describe_deal
from chaguan.bots.doudizhu.expert.features import describe
from chaguan.bots.doudizhu.expert.layout import DEAL, HAND, OPTION, SITUATION, Row
from chaguan.bots.doudizhu.expert.network import Floats
from chaguan.bots.doudizhu.expert.stakes import DOUBLINGS, highest_unit, list_payments
from chaguan.bots.doudizhu.heuristic.merit import Merits, weigh
from chaguan.bots.doudizhu.heuristic.split import Scratch
from chaguan.bots.doudizhu.heuristic.styles import NORMAL
from chaguan.core.game import SEATS, Memory
from chaguan.core.jit import Struct, job, kernel
from chaguan.doudizhu.engine.driver import LISTED
from chaguan.doudizhu.engine.legal import Actions, list_legal
from chaguan.doudizhu.engine.state import OVER, STATE
from chaguan.doudizhu.engine.turns import apply
from chaguan.doudizhu.plays import ACTION_COUNT, NO_PLAY, PASS

States = NDArray[np.void]
Tables = NDArray[np.int64]
Seats = NDArray[np.bool_]  # a row for each state

SHORTLIST = 8  # the options that `normal` likes best; the network seldom takes another


class Choices(NamedTuple):
    """A decision at each of some tables."""

    actions: Actions  # a row for each, filled up with `NO_PLAY`
    situations: Row
    options: Row  # a row for each action, in their order
    stakes: NDArray[np.int64]  # what a landlord would win at each, by the `highest_unit`

    @property
    def offered(self) -> NDArray[np.bool_]:
        offered: NDArray[np.bool_] = self.actions != NO_PLAY
        return offered


def position_in(memory: Memory) -> States:
    """A game's state, as an array of one."""
    return memory[:LISTED].view(STATE)


def choices_at(states: States, tables: Tables, most: int, scratch: Scratch) -> Choices:
    """With at most so many options each."""
    return choices_of(states, tables, shortlists(states, tables, most, scratch), scratch)


def shortlists(states: States, tables: Tables, most: int, scratch: Scratch) -> Actions:
    """A row for each table. With room for only one action, it has `normal`'s choice."""
    actions = np.full((len(tables), most), NO_PLAY)
    _shortlist(states, tables, actions, _new_actions(), np.empty(ACTION_COUNT), scratch)
    return actions


def choices_of(states: States, tables: Tables, actions: Actions, scratch: Scratch) -> Choices:
    """Between these actions."""
    counts, stakes = (actions != NO_PLAY).sum(axis=1), np.empty(len(tables), np.int64)
    situations = np.empty((len(tables), SITUATION.itemsize), np.int8)
    options = np.empty((counts.sum(), OPTION.itemsize), np.int8)
    _describe_choices(states, tables, actions, counts, situations, options, stakes, scratch)
    return Choices(actions[:, : counts.max()], situations, options, stakes)


def deals_at(states: States, tables: Tables, scratch: Scratch) -> tuple[Row, Floats]:
    """The critic's rows for hands in play, and the `list_payments` of each."""
    rows = np.empty((len(tables), DEAL.itemsize), np.int8)
    payments = np.empty((len(tables), 2, DOUBLINGS), np.float32)
    _describe_deals(states, tables, rows, payments, scratch)
    return rows, payments


def players_in(deals: Row) -> Row:
    """Where the critic's rows say which rule-based bot holds each hand."""
    return deals.view(DEAL)[:, 0]["hands"].view(HAND)[..., 0]["player"]


def copies_of(states: States, tables: Tables) -> States:
    """As bytes, since NumPy would copy records a field at a time."""
    return states.view(np.uint8).reshape(-1, states.itemsize)[tables].view(states.dtype)[:, 0]


def act(states: States, tables: Tables, actions: Actions) -> None:
    """Make an action at each table, and then any moves that are forced."""
    _act(states, tables, actions, _new_actions())


def _new_actions() -> Actions:
    return np.empty(ACTION_COUNT, np.int64)


@job
def _shortlist(
    states: States, tables: Tables, actions: Actions,
    legal: Actions, merits: Merits, scratch: Scratch,
) -> None:  # fmt: skip
    most = actions.shape[1]
    for row, table in enumerate(tables):
        state = states[table]
        count = list_legal(state, state["turn"], legal)
        if count > most:
            _put_best_first(state, legal[:count], most, merits, scratch)
        for place in range(min(count, most)):
            actions[row, place] = legal[place]


@kernel
def _put_best_first(
    state: Struct, legal: Actions, most: int, merits: Merits, scratch: Scratch
) -> None:
    weigh(state, NORMAL, legal, merits, scratch)
    for place in range(int(legal[0] == PASS and most > 1), most):  # a pass stays
        best = place
        for other in range(place + 1, len(legal)):
            best = other if merits[other] > merits[best] else best
        legal[place], legal[best] = legal[best], legal[place]
        merits[best] = merits[place]


@job
def _describe_choices(
    states: States, tables: Tables, actions: Actions, counts: NDArray[np.int64],
    situations: Row, options: Row, stakes: NDArray[np.int64], scratch: Scratch,
) -> None:  # fmt: skip
    first = 0
    for row, table in enumerate(tables):
        state = states[table]
        describe(state, actions[row][: counts[row]], situations[row], options[first:], scratch)
        stakes[row] = (SEATS - 1) * highest_unit(state)
        first += counts[row]


@job
def _describe_deals(
    states: States, tables: Tables, rows: Row, payments: Floats, scratch: Scratch
) -> None:
    for row, table in enumerate(tables):
        describe_deal(states[table], rows[row], scratch)
        list_payments(states[table], payments[row])


@kernel
def _act(states: States, tables: Tables, actions: Actions, legal: Actions) -> None:
    for row, table in enumerate(tables):
        state, count = states[table], 1
        legal[0] = actions[row]
        while count == 1:
            apply(state, state["turn"], legal[0])
            count = 0 if state["phase"] == OVER else list_legal(state, state["turn"], legal)
