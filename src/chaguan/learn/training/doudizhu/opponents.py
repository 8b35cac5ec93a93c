"""Who sits at the training tables.

A network that met only itself would rely on conventions that people and other bots do not share.
So at most tables it plays against, or beside, the rule-based bots.
"""

import numpy as np
from numpy.typing import NDArray

from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, kernel
from chaguan.doudizhu.engine.state import PLAYING, new_states
from chaguan.doudizhu.rules import DoudizhuRules

BY_NETWORK, BY_NORMAL, BY_GREEDY, BY_EASY = range(4)

LINEUP = np.dtype(
    [
        ("bidders", np.int64, SEATS),  # by seat
        ("players", np.int64, SEATS),  # counted from the landlord
        ("rng", np.uint64, (1,)),
    ]
)

_RULE_BOTS = {BY_NORMAL: 0.7, BY_GREEDY: 0.15, BY_EASY: 0.15}
_RULE_BOT_SEATS = {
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


def seat_tables(count: int, rng: np.random.Generator) -> tuple[NDArray[np.void], NDArray[np.void]]:
    """The states, with their house rules, and the lineup at each."""
    held = rng.random((len(_RULES), count)) < _TABLES_WITH_A_RULE
    rules = [DoudizhuRules.parse(dict(zip(_RULES, each, strict=True))) for each in held.T.tolist()]
    states = np.concatenate([new_states(1, each) for each in rules])
    lineup = np.zeros(count, LINEUP)
    seats = rng.choice(list(_RULE_BOT_SEATS), count, p=list(_RULE_BOT_SEATS.values()))
    rule_bots = rng.choice(list(_RULE_BOTS), (count, 1), p=list(_RULE_BOTS.values()))
    lineup["players"] = np.where(seats, rule_bots, BY_NETWORK)
    bids = rng.random((count, 1)) < _TABLES_WHERE_IT_BIDS
    bids = bids & (rng.random((count, SEATS)) < _SEATS_WHERE_IT_BIDS)
    lineup["bidders"] = np.where(bids, BY_NETWORK, BY_NORMAL)
    lineup["rng"] = rng.integers(2**64, size=(count, 1), dtype=np.uint64)
    return states, lineup


@kernel
def player_to_act(state: Struct, lineup: Struct) -> int:
    """Who makes the present decision."""
    if state["phase"] != PLAYING:
        return int(lineup["bidders"][state["turn"]])
    return int(lineup["players"][(state["turn"] - state["landlord"]) % SEATS])


def win_rate_against(bot: int, states: NDArray[np.void], lineup: NDArray[np.void]) -> float:
    """The network's wins against a whole side of this bot, as landlord and as farmers alike."""
    landlord_won = states["winner"] == states["landlord"]
    played = states["move_count"] > 0
    as_landlord = played & (lineup["players"] == [BY_NETWORK, bot, bot, bot]).all(axis=1)
    as_farmers = played & (lineup["players"] == [bot, *[BY_NETWORK] * 3]).all(axis=1)
    sides = landlord_won[as_landlord], ~landlord_won[as_farmers]
    return float(np.mean([wins.mean() if wins.size else 0.5 for wins in sides]))
