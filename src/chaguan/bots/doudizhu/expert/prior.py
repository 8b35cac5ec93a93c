"""The prior: the network's estimate of each action before any playout, and its errors.

A result is a seat's points on a scale where, at the present stake, a loss is -1 and a win 1.
"""

from dataclasses import dataclass

import numpy as np

from chaguan.bots.doudizhu.expert.network import GAIN, PREFERENCE, VALUE, Reals, policy
from chaguan.bots.doudizhu.expert.playouts import call_worths_of
from chaguan.bots.doudizhu.expert.stakes import DOUBLINGS, outcomes_of
from chaguan.bots.doudizhu.expert.tables import States, choices_of
from chaguan.bots.doudizhu.heuristic.split import Scratch
from chaguan.bots.networks.backend import NumpyBackend
from chaguan.doudizhu.cards import JOKERS, counts_of
from chaguan.doudizhu.engine.legal import Actions
from chaguan.doudizhu.engine.state import PLAYING
from chaguan.doudizhu.plays import FIRST_BIG_BOMB, SIZE

# Fitted to playouts from positions of the policy's own hands.
_RESULT_PER_LOGIT, _RESULT_PER_GAIN = 0.0055, 0.75
_ERROR = 0.028
_ENDGAME_ERROR = 0.58  # more, shared over the cards of the shortest hand
_ERROR_PER_EDGE = 0.6
_SHARED_ERROR = 0.27
_LASTING_PER_ERROR = 1.0
_KEPT = 0.4  # sampled deals tell which play is better more surely than how the hand stands
_CALL_ERROR, _SHARED_CALL_ERROR, _LASTING_CALL_ERROR = 0.06, 0.05, 0.05
_CALL_ERROR_PER_WORTH, _SHARED_CALL_ERROR_PER_WORTH = 0.13, 0.22


@dataclass(frozen=True, slots=True)
class Prior:
    results: Reals
    errors: Reals  # of each result alone
    shared_error: float  # of all alike
    lasting_error: float = 0.0  # of a gap, after any number of playouts
    kept: float = 0.0  # the part of the shared error that playouts are not trusted to mend
    growth: float = 1.0  # of the swing, by the doubling in sight
    bonus: Reals | float = 0.0  # what each call gains from the chance of weak company


def prior_of(network: NumpyBackend, position: States, actions: Actions, scratch: Scratch) -> Prior:
    """The position is one state."""
    choices = choices_of(position, np.zeros(1, np.int64), actions[None], scratch)
    if position["phase"][0] != PLAYING:
        strong, mixed = np.concatenate(call_worths_of(network, choices), dtype=np.float64)
        errors = np.hypot(_CALL_ERROR, _CALL_ERROR_PER_WORTH * strong)
        shared = float(np.hypot(_SHARED_CALL_ERROR, _SHARED_CALL_ERROR_PER_WORTH * strong.max()))
        return Prior(strong, errors, shared, _LASTING_CALL_ERROR, bonus=mixed - strong)

    owners = np.zeros(len(actions), np.int64)
    (outlook,), by_option = policy(network, choices.situations, choices.options, owners)
    outputs = by_option.T.astype(np.float64)
    worths = _RESULT_PER_LOGIT * outputs[PREFERENCE] + _RESULT_PER_GAIN * outputs[GAIN]
    value, edges = float(outlook[VALUE]), worths - worths.max()
    results = value + outputs[GAIN, worths.argmax()] + edges
    # Less hangs on a choice in a hand that is as good as won or lost, and more if it may double.
    growth = _growth_in_sight(position)
    openness = growth if growth > 1 else 1 - 0.6 * min(value**4, 1)
    error = openness * (_ERROR + _ENDGAME_ERROR / (position["sizes"].min() + 1))
    errors = np.hypot(error, _ERROR_PER_EDGE * edges)
    shared, lasting = openness * _SHARED_ERROR, _LASTING_PER_ERROR * error
    return Prior(results, errors, shared, lasting, _KEPT * (growth == 1), growth)


def _growth_in_sight(position: States) -> float:
    """How many times the swing would grow, if the big bombs that the seat can see were played."""
    state = position[0]
    hands = state["hands"].tolist()
    hands[state["landlord"]] = hands[state["landlord"]] or int(state["shown"])
    sizes = [count for hand in hands for count in counts_of(hand)]
    bombs = sum(size >= SIZE[FIRST_BIG_BOMB] for size in sizes)
    bombs += sum(hand & JOKERS == JOKERS for hand in hands)
    losses, wins = outcomes_of(position)
    swings = np.maximum(wins - losses, 1)
    return float(swings[min(bombs, DOUBLINGS - 1)] / swings[0])
