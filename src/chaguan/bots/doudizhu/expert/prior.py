"""The prior: the network's estimate of a position, before any rollout."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.doudizhu.expert.determinize import Holders
from chaguan.bots.doudizhu.expert.features import describe
from chaguan.bots.doudizhu.expert.layout import OPTION, OTHERS, SITUATION, Row
from chaguan.bots.doudizhu.expert.network import (
    CALL_WORTH,
    GAIN,
    HOLDERS,
    PREFERENCE,
    VALUE,
    forward,
)
from chaguan.bots.doudizhu.heuristic.split import Scratch
from chaguan.bots.networks.backend import NumpyBackend
from chaguan.core.game import Memory
from chaguan.core.jit import kernel
from chaguan.doudizhu.engine.driver import state_in
from chaguan.doudizhu.engine.legal import Actions

Reals = NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class Prior:
    """The outputs that `network` names; arrays have an entry an action."""

    value: float
    holders: Holders
    preferences: Reals
    gains: Reals
    call_worths: Reals


def prior_of(network: NumpyBackend, position: Memory, actions: Actions, scratch: Scratch) -> Prior:
    situation = np.empty((1, SITUATION.itemsize), np.int8)
    options = np.empty((len(actions), OPTION.itemsize), np.int8)
    _describe(position, actions, situation[0], options, scratch)
    (outputs,), by_option = forward(network, situation, options, np.zeros(len(actions), np.int64))
    columns = by_option.T.astype(np.float64)
    value, holders = float(outputs[VALUE]), outputs[HOLDERS].reshape(OTHERS, -1).astype(np.float64)
    return Prior(value, holders, columns[PREFERENCE], columns[GAIN], columns[CALL_WORTH])


@kernel
def _describe(
    memory: Memory, actions: Actions, situation: Row, options: Row, scratch: Scratch
) -> None:
    describe(state_in(memory), actions, situation, options, scratch)
