"""Choosing, among the dealer's deals, those that make most sense of the play so far.

The dealer sees a rank at a time, and so misses what only a whole hand shows: that the cards played
from it were its odd ones, and broke up no run.
"""

import numpy as np

from chaguan.bots.doudizhu.expert.determinize import sample_deals
from chaguan.bots.doudizhu.expert.playouts import Reals
from chaguan.bots.doudizhu.expert.tables import States, copies_of
from chaguan.bots.doudizhu.heuristic.cost import cost_of
from chaguan.bots.doudizhu.heuristic.split import Scratch, club_split
from chaguan.bots.networks.backend import NumpyBackend
from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, job, kernel
from chaguan.core.rng import Generator, next_bits
from chaguan.doudizhu.cards import size_of
from chaguan.doudizhu.engine.state import PLAYING, UNLIMITED
from chaguan.doudizhu.engine.turns import bomb_limit

_DEALT_FOR_EACH = 5  # that is chosen

# Log odds for each turn of a hand's cost, fitted by telling the true deal from the dealer's.
_PER_TURN_SHED = 1.17
_PER_TURN_HELD, _MORE_BY_THE_END, _LESS_FOR_THE_LANDLORD = 0.15, 0.3, 0.19


def likely_deals(
    network: NumpyBackend, position: States, count: int, rng: Generator, scratch: Scratch
) -> States:
    if position["phase"][0] != PLAYING:
        return sample_deals(network, position, count, rng)
    deals = sample_deals(network, position, _DEALT_FOR_EACH * count, rng)
    log_odds = np.random.default_rng(next_bits(rng)).gumbel(size=len(deals))  # to draw by the odds
    _add_log_odds(deals, log_odds, scratch)
    return copies_of(deals, np.argsort(log_odds)[-count:])


@job
def _add_log_odds(deals: States, log_odds: Reals, scratch: Scratch) -> None:
    for number, deal in enumerate(deals):
        for seat in range(SEATS):
            log_odds[number] += _log_odds(deal, seat, scratch)


@kernel
def _log_odds(deal: Struct, seat: int, scratch: Scratch) -> float:
    hand, is_landlord = deal["hands"][seat], seat == deal["landlord"]
    whole = hand + deal["played"][seat]
    allowed = UNLIMITED if is_landlord else bomb_limit(deal["bids"][seat])
    before = cost_of(club_split(whole, allowed, scratch))
    now = cost_of(club_split(hand, deal["bombs_left"][seat], scratch))
    progress = 1 - size_of(hand) / size_of(whole)
    held = _PER_TURN_HELD + _MORE_BY_THE_END * progress - _LESS_FOR_THE_LANDLORD * is_landlord
    return float(_PER_TURN_SHED * (before - now) + held * now)
