"""Teaching the dealer to tell the true deal from those one trade away, and `normal` from others.

These are just the questions that the sampler's chain asks of it.
"""

from typing import NamedTuple

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from chaguan.bots.doudizhu.expert.clues import known_cards, other_seat
from chaguan.bots.doudizhu.expert.determinize import PILES, Piles, clues_at, trade
from chaguan.bots.doudizhu.expert.layout import OTHERS, TRAIT_COUNT, Row
from chaguan.bots.doudizhu.expert.network import MODELS, Floats
from chaguan.bots.doudizhu.expert.tables import Seats, States, Tables, copies_of
from chaguan.bots.doudizhu.expert.traits import describe_hand
from chaguan.bots.doudizhu.heuristic.split import Scratch, new_scratch
from chaguan.core.game import SEATS
from chaguan.core.jit import job
from chaguan.core.rng import Generator
from chaguan.doudizhu.cards import RANK_COUNT
from chaguan.doudizhu.engine.state import BIDDING
from chaguan.doudizhu.plays import ACTION_COUNT

_TRADES = 24  # offered in each position
_MODEL_WEIGHT = 0.25


class Trades(NamedTuple):
    """For each other seat of some positions: its true hand, and then its hand after each trade."""

    clues: Row
    counts: Row  # by rank and then by hand: its hidden cards
    traits: Floats
    as_normal: Seats


def other_hands(states: States, tables: Tables) -> tuple[Tables, Tables]:
    """Where the hands of the seats that are not to act lie in ``states["hands"]``."""
    return tables[:, None], (states["turn"][tables, None] + np.arange(1, SEATS)) % SEATS


def counts_in(hands: NDArray[np.int64]) -> Row:
    """Along a new last axis, how many of each rank."""
    return (hands[..., None] >> 4 * np.arange(RANK_COUNT) & 15).astype(np.int8)


def trades_from(positions: States, as_normal: Seats, rng: Generator) -> Trades:
    each = np.arange(len(positions))
    deals = np.empty((len(each), 1 + _TRADES, PILES), np.int64)
    traits = np.empty((len(each), OTHERS, 1 + _TRADES, TRAIT_COUNT), np.float32)
    _make_trades(positions, copies_of(positions, each), deals, traits, rng, new_scratch())
    counts = counts_in(deals[..., :OTHERS]).transpose(0, 2, 3, 1)
    return Trades(clues_at(positions), counts, traits, as_normal[other_hands(positions, each)])


@job
def _make_trades(
    positions: States, copies: States, deals: Piles, traits: Floats,
    rng: Generator, scratch: Scratch,
) -> None:  # fmt: skip
    legal = np.empty(ACTION_COUNT, np.int64)
    for number, position in enumerate(positions):
        for variant, piles in enumerate(deals[number]):
            for place in range(OTHERS):
                seat = other_seat(position, place)
                piles[place] = position["hands"][seat] - known_cards(position, seat)
            piles[OTHERS] = position["kitty"] * (position["phase"] == BIDDING)
            if variant > 0:
                trade(piles, rng)
            for place in range(OTHERS):
                seat, rows = other_seat(position, place), traits[number, place]
                if variant > 0 and piles[place] == deals[number, 0, place]:
                    for trait in range(TRAIT_COUNT):
                        rows[variant, trait] = rows[0, trait]
                else:
                    hand = piles[place] + known_cards(position, seat)
                    describe_hand(
                        position, seat, hand, rows[variant], copies[number], legal, scratch
                    )


def surprise(
    rough: Tensor, by_count: Tensor, by_trait: Tensor,
    counts: Tensor, traits: Tensor, as_normal: Tensor,
) -> Tensor:  # fmt: skip
    """The logistic loss of the dealer's outputs, on both questions."""
    places, seats = counts.long(), as_normal[..., None]
    by_shape = torch.einsum("psmt,psht->psmh", by_trait, traits)
    in_truth = places[:, :, :, None, :1].expand(-1, -1, -1, MODELS, -1)
    as_other, by_rule = (by_count.gather(4, in_truth).sum(2)[..., 0] + by_shape[..., 0]).unbind(2)
    loss = _MODEL_WEIGHT * functional.binary_cross_entropy_with_logits(
        by_rule - as_other, as_normal.float()
    )
    fine = torch.where(seats[..., None], by_count[:, :, :, 1], by_count[:, :, :, 0])
    shapes = torch.where(seats, by_shape[:, :, 1], by_shape[:, :, 0]).sum(1)
    for table, more in (rough, 0), (fine, shapes):
        deals = table.gather(3, places).sum((1, 2)) + more
        loss = loss + functional.softplus(deals[:, 1:] - deals[:, :1]).mean()
    return loss
