"""What the learner could not see at a choice: the rivals' hands, and the tiles that come next."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.wenling.expert.features import describe_plans
from chaguan.bots.wenling.expert.layout import STAKE_SCALE, WIDTH, Rows
from chaguan.bots.wenling.expert.network import LUCKS
from chaguan.bots.wenling.expert.rival_features import RIVALS, describe_rivals
from chaguan.bots.wenling.expert.rival_network import NEAR_STEPS, PREDICTION, PREDICTION_WIDTH
from chaguan.bots.wenling.expert.rival_odds import ODDS, Predictions, sum_odds
from chaguan.bots.wenling.heuristic.merit import Style, choose_by_merit
from chaguan.bots.wenling.plans import MOST_PLANS
from chaguan.bots.wenling.routes import (
    ANY_SHAPE,
    CHOWED,
    PUNGED,
    best_claim,
    steps_along,
    useful_along,
)
from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, job, kernel, wide
from chaguan.core.rng import Generator
from chaguan.learn.training.wenling.trials import (
    LEARNER,
    TRIAL,
    count_plans,
    front_place,
    is_choosing,
    new_reserve,
    reserved_place,
)
from chaguan.wenling.engine.actions import CHOW
from chaguan.wenling.engine.table import WILDS, How, Shape
from chaguan.wenling.engine.turns import draw
from chaguan.wenling.scoring.payments import win_value
from chaguan.wenling.shapes.tables import Counts
from chaguan.wenling.tiles import KINDS, includes


@job
def add_hindsight(
    trials: NDArray[Any],
    rivals: NDArray[np.int64],
    styles: tuple[Style, ...],
    rng: Generator,
    rows: Rows,
    samples: NDArray[Any],
) -> None:
    """For each hand's first trial, enter what is hidden, and put its real luck into its rows."""
    spares, odds = np.zeros(1, TRIAL), np.zeros(1, ODDS)
    known, spare, end = np.empty((MOST_PLANS, WIDTH), np.float32), spares[0], 0
    for hand in range(len(trials)):
        first, end = end, end + count_plans(trials[hand])
        if not is_choosing(trials[hand, 0]):
            continue
        state, scratch, sample = trials[hand, 0]["state"], trials[hand, 0]["scratch"], samples[hand]
        seat, unseen = wide(LEARNER), scratch["unseen"]
        describe_rivals(state, seat, unseen, sample["rival_rows"])
        for rival in range(RIVALS):
            other, target = (seat + 1 + rival) % SEATS, sample["rival_targets"][rival]
            spare["state"] = state
            _reveal_hand(
                spare["state"]["table"], seat, other, unseen, scratch["trial_hand"], target
            )
            style = styles[rivals[hand, other]]
            _reveal_discard(spare["state"], other, style, spare["scratch"], rng, target)
        sum_odds(state["table"], unseen, sample["rival_targets"], odds[0])
        odds[0]["draws"][:] = 0
        odds[0]["draws"][state["wall"][reserved_place(state, new_reserve(state), seat)]] = 1
        describe_plans(state, seat, scratch, odds[0], known)
        rows[first : first + scratch["plans"], -LUCKS:] = known[: scratch["plans"], -LUCKS:]


@kernel
def _reveal_hand(
    table: Struct, seat: int, other: int, unseen: Counts, kept: Counts, target: Predictions
) -> None:
    """Write the `PREDICTION` of one who sees the other's hand, all but its next discard."""
    for column in range(PREDICTION_WIDTH):
        target[column] = 0
    out = target.view(PREDICTION)[0]
    distance = steps_along(table, other, wide(ANY_SHAPE), kept)
    useful = useful_along(table, other, wide(ANY_SHAPE), kept) & ~table["wild_kinds"]
    for tile in range(KINDS):
        fact = out["tiles"][tile]
        fact["holds"] = table["hands"][other, tile] / max(unseen[tile], 1)
        if includes(useful, tile) and distance == 0:
            fact["wins"] = 1
            fact["stake"] = win_value(table, other, tile, distance > 0) / STAKE_SCALE
        elif includes(useful, tile):
            way = best_claim(table, other, tile, distance)
            fact["chows"], fact["pungs"] = way == CHOWED, way == PUNGED
    for meld in range(table["melds"][other]):
        if table["meld_shapes"][other, meld] == Shape.CONCEALED_KONG:
            out["tiles"][table["meld_tiles"][other, meld]]["holds"] = 1
    for most in range(NEAR_STEPS):
        out["seat"]["within_steps"][most] = distance <= most
    out["seat"]["holds_wild"] = table["wilds"][other] / max(WILDS - table["wilds"][seat], 1)


@kernel
def _reveal_discard(
    supposed: Struct, other: int, style: Style, scratch: Struct, rng: Generator, target: Predictions
) -> None:
    """Add what the other would discard, were it to draw now. This changes the state."""
    reserved = reserved_place(supposed, new_reserve(supposed), other)
    supposed["wall"][front_place(supposed)] = supposed["wall"][reserved]
    draw(supposed, other, How.SELF_DRAW)
    if supposed["waiting"]:
        action = choose_by_merit(supposed, other, style, scratch, rng)
        if action < CHOW:
            target.view(PREDICTION)[0]["tiles"][action]["throws"] = 1
