"""Many tables of self-play, moved on together from one of the network's decisions to the next."""

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.doudizhu.expert.determinize import fraction
from chaguan.bots.doudizhu.expert.features import describe
from chaguan.bots.doudizhu.expert.layout import Row
from chaguan.bots.doudizhu.expert.network import CALL_WORTH, PREFERENCE, Floats
from chaguan.bots.doudizhu.greedy import greedy_choice
from chaguan.bots.doudizhu.heuristic.merit import Merits, weigh
from chaguan.bots.doudizhu.heuristic.split import SCRATCH_SIZE, Scratch
from chaguan.bots.doudizhu.heuristic.styles import EASY, NORMAL
from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, job, kernel
from chaguan.core.rng import Generator, below
from chaguan.doudizhu.engine.legal import Actions, list_legal
from chaguan.doudizhu.engine.state import OVER, PLAYING
from chaguan.doudizhu.engine.turns import apply, start_random
from chaguan.doudizhu.plays import ACTION_COUNT
from chaguan.doudizhu.scoring.payments import unit
from chaguan.learn.training.doudizhu.critic import describe_secrets
from chaguan.learn.training.doudizhu.opponents import BY_EASY, BY_GREEDY, BY_NETWORK, player_to_act

Records = NDArray[np.void]

DECISION = np.dtype(
    [
        ("table", np.int64),
        ("options", np.int64),  # how many there were
        ("first_option", np.int64),  # its row, among those of this step
        ("seat", np.int64),
        ("side", np.int64),  # 1 for the landlord, -1 for a farmer, and 0 before play
        ("stake", np.int64),  # what a landlord would have won at that moment
        ("choice", np.int64),
        ("chance", np.float64),  # with which the policy made that choice
        ("explored", np.int64),  # whether it was made at random instead
    ]
)

# Random moves show the network what bad moves cost, so that it can price them.
_EXPLORATION_IN_PLAY, _EXPLORATION_IN_CALLS = 0.015, 0.04
_CALL_TEMPERATURE = 0.08


@job
def deal(states: Records, lineup: Records, decisions: Records) -> None:
    """Start these decisions' tables, and play each up to the network's first decision."""
    legal, merits, scratch = _workspace()
    for decision in decisions:
        state, players = states[decision["table"]], lineup[decision["table"]]
        start_random(state, players["rng"])
        decision["options"] = _advance(state, players, legal, merits, scratch)


@job
def describe_all(
    states: Records, lineup: Records, decisions: Records,
    situations: Row, secrets: Row, options: Row,
) -> None:  # fmt: skip
    """Describe each decision, for the network and for its critic."""
    legal, _, scratch = _workspace()
    for row, decision in enumerate(decisions):
        state, players = states[decision["table"]], lineup[decision["table"]]
        count = list_legal(state, state["turn"], legal)
        describe(
            state, legal[:count], situations[row], options[decision["first_option"] :], scratch
        )
        describe_secrets(state, players, secrets[row], scratch)


@job
def act(
    states: Records, lineup: Records, decisions: Records, following: Records, by_option: Floats
) -> None:
    """Make each decision by the network's outputs, and play on to the one that follows."""
    legal, merits, scratch = _workspace()
    for row, decision in enumerate(decisions):
        state, players = states[decision["table"]], lineup[decision["table"]]
        seat = decision["seat"] = state["turn"]
        in_play = state["phase"] == PLAYING
        decision["side"] = in_play * (1 if seat == state["landlord"] else -1)
        decision["stake"] = (SEATS - 1) * unit(state, True)
        count = list_legal(state, seat, legal)
        for place in range(count):
            output = by_option[decision["first_option"] + place]
            merits[place] = (
                output[PREFERENCE] if in_play else output[CALL_WORTH] / _CALL_TEMPERATURE
            )
        _draw(decision, merits[:count], players["rng"])
        apply(state, seat, legal[decision["choice"]])
        following[row]["options"] = _advance(state, players, legal, merits, scratch)


@job
def _workspace() -> tuple[Actions, Merits, Scratch]:
    legal, scratch = np.empty(ACTION_COUNT, np.int64), np.zeros(SCRATCH_SIZE, np.int64)
    return legal, np.empty(ACTION_COUNT), scratch


@kernel
def _advance(
    state: Struct, players: Struct, legal: Actions, merits: Merits, scratch: Scratch
) -> int:
    """Play until the network has a choice, and count its options; 0 once the hand is over."""
    while state["phase"] != OVER:
        count, player = list_legal(state, state["turn"], legal), player_to_act(state, players)
        if count == 1:
            choice = 0
        elif player == BY_NETWORK:
            return count
        elif player == BY_GREEDY:
            choice = greedy_choice(state, legal[:count], scratch)
        else:
            weigh(state, EASY if player == BY_EASY else NORMAL, legal[:count], merits, scratch)
            choice = int(merits[:count].argmax())
        apply(state, state["turn"], legal[choice])
    return 0


@kernel
def _draw(decision: Struct, logits: Merits, rng: Generator) -> None:
    highest, total = logits[logits.argmax()], 0.0
    for logit in logits:
        total += np.exp(logit - highest)
    choice, mass = 0, fraction(rng) * total - np.exp(logits[0] - highest)
    while mass > 0 and choice < len(logits) - 1:
        choice += 1
        mass -= np.exp(logits[choice] - highest)
    explored = fraction(rng) < (_EXPLORATION_IN_PLAY if decision["side"] else _EXPLORATION_IN_CALLS)
    if explored:
        choice = below(rng, len(logits))
    decision["choice"], decision["explored"] = choice, explored
    decision["chance"] = np.exp(logits[choice] - highest) / total
