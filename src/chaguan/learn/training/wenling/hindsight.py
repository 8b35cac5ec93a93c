"""What the learner could not see at a choice: the rivals' hands, and the tiles that come next."""

from typing import Any

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.wenling.expert.features import describe_plans
from chaguan.bots.wenling.expert.layout import FEATURES, WIDTH, Luck
from chaguan.bots.wenling.expert.network import LUCKS
from chaguan.bots.wenling.expert.rival_features import RIVALS, describe_rivals
from chaguan.bots.wenling.expert.rival_network import NEAR_STEPS, PREDICTION, PREDICTION_WIDTH
from chaguan.bots.wenling.expert.rival_odds import ODDS, Predictions, sum_odds
from chaguan.bots.wenling.heuristic.merit import Style, choose_by_merit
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
    front_place,
    is_choosing,
    new_reserve,
    reserved_place,
)
from chaguan.wenling.engine.actions import CHOW, WIN
from chaguan.wenling.engine.table import WILDS, How, Shape
from chaguan.wenling.engine.turns import draw, enter_win
from chaguan.wenling.scoring.payments import count_seat, win_value
from chaguan.wenling.shapes.tables import Counts
from chaguan.wenling.tiles import KINDS, includes

_GOES_ON = 0.84  # about the chance that a trial outlasts one more seat's turn

HINDSIGHT = np.dtype(
    [
        ("choice", TRIAL),  # from which the hand's trials set out
        ("known", ODDS),  # in which all that is hidden is sure
        ("surprises", np.float32, (RIVALS, 2)),  # wins and stakes on each one's turn, less expected
    ],
    align=True,
)


@job
def reveal(
    trials: NDArray[Any],
    styles: tuple[Style, ...],
    rng: Generator,
    predictions: Predictions,
    hindsights: NDArray[Any],
    samples: NDArray[Any],
) -> None:
    """Enter what is hidden at the choice of each hand's first trial."""
    spare, end = np.zeros(1, TRIAL)[0], 0
    for hand in range(len(trials)):
        first = end
        for trial in trials[hand]:
            end += RIVALS * is_choosing(trial)
        if not is_choosing(trials[hand, 0]):
            continue
        hindsight, sample = hindsights[hand], samples[hand]
        hindsight["choice"] = trials[hand, 0]
        choice, known = hindsight["choice"], hindsight["known"]
        state, seat, unseen = choice["state"], wide(LEARNER), choice["scratch"]["unseen"]
        describe_rivals(state, seat, unseen, sample["rival_rows"])
        for rival in range(RIVALS):
            other, target = (seat + 1 + rival) % SEATS, sample["rival_targets"][rival]
            spare["state"] = state
            kept = spare["scratch"]["trial_hand"]
            _reveal_hand(spare["state"]["table"], seat, other, unseen, kept, target)
            style = styles[choice["styles"][other]]
            _reveal_turn(spare["state"], other, style, spare["scratch"], rng, target)
        sum_odds(state["table"], unseen, sample["rival_targets"], known)
        known["draws"][:] = 0
        known["draws"][state["wall"][reserved_place(state, new_reserve(state), seat)]] = 1
        for rival in range(RIVALS):
            wins, stake = _wins_on_turn(rival, sample["rival_targets"], known)
            likely_wins, likely_stake = _wins_on_turn(rival, predictions[first:], choice["odds"])
            hindsight["surprises"][rival, 0] = wins - likely_wins
            hindsight["surprises"][rival, 1] = stake - likely_stake


@job
def enter_luck(trials: NDArray[Any], hindsights: NDArray[Any], samples: NDArray[Any]) -> None:
    """Give each finished trial the luck that it had, of the turns that it lasted for.

    Whether a trial reaches a turn does not depend on what that turn brings, so the mean stays.
    """
    spare, row = np.zeros(1, TRIAL)[0], np.empty((1, WIDTH), np.float32)
    features, scratch, odds = row[0].view(FEATURES)[0], spare["scratch"], spare["odds"]
    for hand in range(len(trials)):
        hindsight, sample, choice = hindsights[hand], samples[hand], hindsights[hand]["choice"]
        for number, trial in enumerate(trials[hand]):
            if np.isnan(sample["targets"][number]):
                continue
            turns = int(sample["features"][number].view(FEATURES)[0]["turns_to_draw"])
            spare["odds"], spare["scratch"] = hindsight["known"], choice["scratch"]
            _keep_reached(trial["drew"], turns, choice["odds"], odds)
            scratch["plans"] = 1
            scratch["actions"][0] = scratch["actions"][trial["plan"]]
            scratch["discards"][0] = scratch["discards"][trial["plan"]]
            describe_plans(choice["state"], wide(LEARNER), scratch, odds, row)
            for rival in range(RIVALS):
                if trial["drew"][(LEARNER + 1 + rival) % SEATS]:
                    features["luck"][Luck.OTHERS_WIN.value] += hindsight["surprises"][rival, 0]
                    features["luck"][Luck.OTHERS_STAKE.value] += hindsight["surprises"][rival, 1]
            for luck in range(LUCKS):
                sample["luck"][number, luck] = features["luck"][luck]


@kernel
def _keep_reached(drew: Struct, turns: int, likely: Struct, known: Struct) -> None:
    """Put the chances back for each turn that did not come, and let the others count for more."""
    for rival in range(RIVALS):
        weight = drew[(LEARNER + 1 + rival) % SEATS] / _GOES_ON ** (rival + turns - RIVALS)
        _blend(likely["throws"][rival], weight, known["throws"][rival])
    _blend(likely["draws"], drew[LEARNER] / _GOES_ON**turns, known["draws"])


@kernel
def _blend(likely: Struct, weight: float, known: Struct) -> None:
    for tile in range(len(known)):
        known[tile] = likely[tile] + weight * (known[tile] - likely[tile])


@kernel
def _wins_on_turn(rival: int, predictions: Predictions, odds: Struct) -> tuple[float, float]:
    """The chance that this rival's next draw or discard is a rival's win; and in stakes."""
    own = predictions[rival].view(PREDICTION)[0]["seat"]
    wins, stake = float(own["draws_win"]), float(own["draws_stake"])
    for other in range(RIVALS):
        for tile in range(KINDS if other != rival else 0):
            wins += odds["throws"][rival, tile] * odds["wins"][other, tile]
            stake += odds["throws"][rival, tile] * odds["stake"][other, tile]
    return wins, stake


@kernel
def _reveal_hand(
    table: Struct, seat: int, other: int, unseen: Counts, kept: Counts, target: Predictions
) -> None:
    """Write the `PREDICTION` of one who sees the other's hand, all but its next turn."""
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
            fact["stake"] = win_value(table, other, tile, distance > 0) / table["rules"]["limit"]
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
def _reveal_turn(
    supposed: Struct, other: int, style: Style, scratch: Struct, rng: Generator, target: Predictions
) -> None:
    """Add what the other would do, were it to draw now. This changes the state."""
    reserved = reserved_place(supposed, new_reserve(supposed), other)
    supposed["wall"][front_place(supposed)] = supposed["wall"][reserved]
    draw(supposed, other, How.SELF_DRAW)
    if supposed["waiting"]:
        action = choose_by_merit(supposed, other, style, scratch, rng)
        out, table = target.view(PREDICTION)[0], supposed["table"]
        if action < CHOW:
            out["tiles"][action]["throws"] = 1
        elif action == WIN:
            enter_win(supposed, other)
            out["seat"]["draws_win"] = 1
            out["seat"]["draws_stake"] = count_seat(table, other) / table["rules"]["limit"]
