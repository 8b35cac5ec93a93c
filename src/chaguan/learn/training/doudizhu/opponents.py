"""Who sits at the training tables.

A network that met only itself would lean on habits that people and other bots do not share. So at
most tables it plays against, or beside, the rule-based bots.
"""

import numpy as np
from numpy.typing import NDArray

from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, kernel
from chaguan.doudizhu.engine.state import PLAYING, new_states
from chaguan.doudizhu.rules import DoudizhuRules

BY_NETWORK, BY_NORMAL, BY_GREEDY, BY_EASY = range(4)

COMPANY = np.dtype(
    [
        ("bidders", np.int64, SEATS),  # by seat
        ("players", np.int64, SEATS),  # counted from the landlord
        ("rng", np.uint64, (1,)),
    ]
)

_STRANGERS = {BY_NORMAL: 0.7, BY_GREEDY: 0.15, BY_EASY: 0.15}
_STRANGERS_SEATS = {
    (0, 0, 0, 0): 0.3,
    (0, 1, 1, 1): 0.35,
    (1, 0, 0, 0): 0.26,
    (0, 1, 0, 0): 0.015,
    (0, 0, 1, 0): 0.015,
    (0, 0, 0, 1): 0.015,
    (1, 0, 1, 1): 0.015,
    (1, 1, 0, 1): 0.015,
    (1, 1, 1, 0): 0.015,
}
_TABLES_WHERE_IT_BIDS, _SEATS_WHERE_IT_BIDS = 0.5, 0.6
_RULES, _TABLES_WITH_A_RULE = ("huangfan", "touliao_on_loss", "baodao_loss_free"), 0.15


def seat_tables(
    count: int, chance: np.random.Generator
) -> tuple[NDArray[np.void], NDArray[np.void]]:
    """The states, with their house rules, and the company at each."""
    held = chance.random((len(_RULES), count)) < _TABLES_WITH_A_RULE
    rules = [DoudizhuRules.parse(dict(zip(_RULES, each, strict=True))) for each in held.T.tolist()]
    states = np.concatenate([new_states(1, each) for each in rules])
    company = np.zeros(count, COMPANY)
    seats = chance.choice(list(_STRANGERS_SEATS), count, p=list(_STRANGERS_SEATS.values()))
    strangers = chance.choice(list(_STRANGERS), (count, 1), p=list(_STRANGERS.values()))
    company["players"] = np.where(seats, strangers, BY_NETWORK)
    bids = chance.random((count, 1)) < _TABLES_WHERE_IT_BIDS
    bids = bids & (chance.random((count, SEATS)) < _SEATS_WHERE_IT_BIDS)
    company["bidders"] = np.where(bids, BY_NETWORK, BY_NORMAL)
    company["rng"] = chance.integers(2**64, size=(count, 1), dtype=np.uint64)
    return states, company


@kernel
def mover(state: Struct, company: Struct) -> int:
    """Who makes the present decision."""
    if state["phase"] != PLAYING:
        return int(company["bidders"][state["turn"]])
    return int(company["players"][(state["turn"] - state["landlord"]) % SEATS])


def share_won_from(bot: int, states: NDArray[np.void], company: NDArray[np.void]) -> float:
    """The network's wins against a whole side of this bot, as landlord and as farmers alike."""
    landlord_won = states["winner"] == states["landlord"]
    played = states["move_count"] > 0
    as_landlord = played & (company["players"] == [BY_NETWORK, bot, bot, bot]).all(axis=1)
    as_farmers = played & (company["players"] == [bot, *[BY_NETWORK] * 3]).all(axis=1)
    sides = landlord_won[as_landlord], ~landlord_won[as_farmers]
    return float(np.mean([wins.mean() if wins.size else 0.5 for wins in sides]))
