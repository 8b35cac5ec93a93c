"""Who sits at the training tables, and under which rules.

Half the tables are strong: the network meets itself, or an earlier self. At the others it plays
against or beside the rule-based bots, so that it cannot rely on conventions of its own.
"""

import numpy as np

from chaguan.bots.doudizhu.expert.tables import Seats, States
from chaguan.core.game import SEATS
from chaguan.doudizhu.engine.state import PLAYING, STATE, set_rules
from chaguan.doudizhu.rules import DoudizhuRules

BY_NETWORK, BY_PAST, BY_NORMAL, BY_GREEDY, BY_EASY = range(5)

LINEUP = np.dtype(
    [
        ("bidders", np.int64, SEATS),  # by seat
        ("players", np.int64, SEATS),  # counted from the landlord
        ("rng", np.uint64, (1,)),
    ]
)

_GUESTS = {BY_NETWORK: 0.4, BY_PAST: 0.12, BY_NORMAL: 0.44, BY_GREEDY: 0.02, BY_EASY: 0.02}
_GUESTS_SEATS = {
    (0, 1, 1, 1): 0.43,
    (1, 0, 0, 0): 0.3,
    (0, 1, 0, 0): 0.02,
    (0, 0, 1, 0): 0.02,
    (0, 0, 0, 1): 0.02,
    (1, 0, 1, 1): 0.07,
    (1, 1, 0, 1): 0.07,
    (1, 1, 1, 0): 0.07,
}
# `normal` bids at the rest: as often, so that the caller's guess at the company has no prior.
_SEATS_WHERE_IT_BIDS = {1.0: 0.45, 0.5: 0.1, 0.0: 0.45}
_MIXES = 32  # of rules, in a batch
_MIXES_OF_A_PRESET, _MIXES_WITH_A_RULE = 0.4, 0.35


def seat_tables(count: int, rng: np.random.Generator) -> tuple[States, States]:
    """The states, with their house rules, and the lineup at each."""
    states, lineup = np.zeros(count, STATE), np.zeros(count, LINEUP)
    for first in range(_MIXES):
        set_rules(states[first::_MIXES], mixed_rules(rng))
    seats = rng.choice(list(_GUESTS_SEATS), count, p=list(_GUESTS_SEATS.values()))
    guests = rng.choice(list(_GUESTS), (count, 1), p=list(_GUESTS.values()))
    lineup["players"] = np.where(seats, guests, BY_NETWORK)
    share = rng.choice(list(_SEATS_WHERE_IT_BIDS), (count, 1), p=[*_SEATS_WHERE_IT_BIDS.values()])
    lineup["bidders"] = np.where(rng.random((count, SEATS)) < share, BY_NETWORK, BY_NORMAL)
    lineup["rng"] = rng.integers(2**64, size=(count, 1), dtype=np.uint64)
    return states, lineup


def mixed_rules(rng: np.random.Generator) -> DoudizhuRules:
    """A preset, or else any mix of the house rules."""
    if rng.random() < _MIXES_OF_A_PRESET:
        presets = list(DoudizhuRules.presets.values())
        return DoudizhuRules.parse(presets[rng.integers(len(presets))])
    rules = {}
    for name, (_, *settings) in DoudizhuRules.choices().items():  # the first is the default
        if rng.random() < _MIXES_WITH_A_RULE:
            rules[name] = settings[rng.integers(len(settings))]
    return DoudizhuRules.parse(rules)


def played_by_normal(states: States, lineup: States) -> Seats:
    """The seats at which `normal` makes the present kind of decision."""
    places = (np.arange(SEATS) - states["landlord"][:, None]) % SEATS
    players = np.take_along_axis(lineup["players"], places, axis=1)
    found: Seats = (
        np.where(states["phase"][:, None] < PLAYING, lineup["bidders"], players) == BY_NORMAL
    )
    return found


def win_rate_against(bot: int, states: States, lineup: States) -> float:
    """The network's wins against a whole side of this bot, as landlord and as farmers alike."""
    landlord_won = states["winner"] == states["landlord"]
    played = states["move_count"] > 0
    as_landlord = played & (lineup["players"] == [BY_NETWORK, bot, bot, bot]).all(axis=1)
    as_farmers = played & (lineup["players"] == [bot, *[BY_NETWORK] * 3]).all(axis=1)
    sides = landlord_won[as_landlord], ~landlord_won[as_farmers]
    return float(np.mean([wins.mean() if wins.size else 0.5 for wins in sides]))
