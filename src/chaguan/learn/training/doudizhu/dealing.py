"""Teaching the dealer how the unseen cards really lay."""

from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor

from chaguan.bots.doudizhu.expert.determinize import (
    WAYS,
    Counts,
    clues_at,
    dealt_at,
    take_back_unseen,
)
from chaguan.bots.doudizhu.expert.layout import Row
from chaguan.bots.doudizhu.expert.network import COUNTS
from chaguan.bots.doudizhu.expert.tables import States
from chaguan.core.game import SEATS
from chaguan.doudizhu.cards import RANK_COUNT

_IMPOSSIBLE = -1e4
_LOG_WAYS = np.where(WAYS, np.log(np.maximum(WAYS, 1)), _IMPOSSIBLE).astype(np.float32)


class Shares(NamedTuple):
    """A row for each rank that was unseen in some position, with an entry for each other seat."""

    clues: Row
    dealt: Row
    lacking: Counts
    counts: Counts  # the truth


def other_hands(states: States, tables: Counts) -> tuple[Counts, Counts]:
    """Where the hands of the seats that are not to act lie in ``states["hands"]``."""
    return tables[:, None], (states["turn"][tables, None] + np.arange(1, SEATS)) % SEATS


def true_shares(positions: States) -> Shares:
    """Deal these positions again, as the dealer would have to. It changes them meanwhile."""
    others, clues = other_hands(positions, np.arange(len(positions))), clues_at(positions)
    true = positions["hands"][others]
    take_back_unseen(positions)
    unseen, parts = true - positions["hands"][others], []
    for rank in reversed(range(RANK_COUNT)):
        counts = unseen >> 4 * rank & 15
        columns = clues[:, :, rank], *dealt_at(positions, rank), counts
        parts.append([column[counts.any(axis=1)] for column in columns])
        positions["hands"][others] += counts << 4 * rank
    return Shares(*map(np.concatenate, zip(*parts, strict=True)))


def surprise(logits: Tensor, lacking: Tensor, counts: Tensor) -> Tensor:
    """The mean negative log-likelihood of the true shares, among all that share as many cards."""
    scores = logits + torch.as_tensor(_LOG_WAYS, device=logits.device)[lacking]
    each = torch.arange(COUNTS, device=logits.device)
    thirds = counts.sum(1, keepdim=True) - (each[:, None] + each).flatten()
    ways = (scores[:, 0, :, None] + scores[:, 1, None, :]).flatten(1)
    ways = ways + scores[:, 2].gather(1, thirds.clamp(min=0)) + _IMPOSSIBLE * (thirds < 0)
    return (ways.logsumexp(1) - scores.gather(2, counts[..., None]).sum((1, 2))).mean()
