"""Many hands in step, as kernels. A hand goes on from its first trial, which is the best plan."""

import math
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.wenling.expert.features import describe_plans
from chaguan.bots.wenling.expert.house_rules import to_usual
from chaguan.bots.wenling.expert.layout import WIDTH, Rows
from chaguan.bots.wenling.expert.rival_features import RIVALS, RivalRows, describe_rivals
from chaguan.bots.wenling.expert.rival_odds import Predictions, sum_odds
from chaguan.bots.wenling.heuristic.merit import Style, choose_by_merit, rate_plan
from chaguan.bots.wenling.plans import list_plans
from chaguan.core.game import SEATS
from chaguan.core.jit import Struct, job, kernel, wide
from chaguan.core.rng import Generator, below
from chaguan.learn.training.wenling.trials import (
    LEARNER,
    TRIALS,
    begin,
    count_plans,
    is_choosing,
    play,
)
from chaguan.wenling.engine.actions import CHOW, KONG, WIN
from chaguan.wenling.engine.driver import first_waiting, legal_action
from chaguan.wenling.engine.state import Phase
from chaguan.wenling.tiles import KINDS, NO_TILE

_POOR_BY = 0.65  # steps of shanten
_GRAIN = 1 << 24

_TURN = np.dtype([("hand", np.int8, KINDS), ("discard", np.int64)])

Prices = NDArray[np.float32]


class Manner(NamedTuple):
    """How the learner tries its plans. The defaults are those of training."""

    trials: int = TRIALS
    temperature: float = 30.0  # points: a plan that seems this much worse is tried 1/e as often
    poor_share: float = 1 / 3  # of the poor plans are kept, so that blunders too are priced
    even: bool = False  # every trial keeps that share, and not only the first
    hindsight: bool = True


@job
def advance(
    trials: NDArray[Any],
    styles: tuple[Style, ...],
    manner: Manner,
    rng: Generator,
    rival_rows: RivalRows,
) -> int:
    """Play each trial on to the learner's next choice, describe its rivals, and count the rows."""
    filled, turns = 0, np.empty(SEATS, _TURN)
    for hand in range(len(trials)):
        for turn in turns:
            turn["discard"] = NO_TILE
        for number, trial in enumerate(trials[hand]):
            state, scratch = trial["state"], trial["scratch"]
            while trial["running"] and state["waiting"]:
                seat = first_waiting(state)
                if state["legal_count"][seat] == 1:
                    action = legal_action(state, seat, wide(0))
                elif seat != LEARNER:
                    style = styles[trial["styles"][seat]]
                    action = _rival_move(trial, seat, style, turns[seat], rng)
                elif _follows_plan(trial):
                    action = trial["planned_discard"]
                else:
                    share = manner.poor_share * (number == 0 or manner.even)
                    _shortlist(trial, styles[0], share, rng)
                    describe_rivals(state, seat, scratch["unseen"], rival_rows[filled:])
                    filled += RIVALS
                    break
                play(trial, seat, action)
    return filled


@job
def describe(trials: NDArray[Any], predictions: Predictions, rows: Rows) -> int:
    """Describe the plans of each trial that is choosing, and count the rows."""
    read, filled = 0, 0
    for trial in trials.ravel():
        if is_choosing(trial):
            state, scratch, odds = trial["state"], trial["scratch"], trial["odds"]
            sum_odds(state["table"], scratch["unseen"], predictions[read:], odds)
            trial["winnings"] = describe_plans(state, wide(LEARNER), scratch, odds, rows[filled:])
            read, filled = read + RIVALS, filled + scratch["plans"]
    return filled


@job
def record_targets(trials: NDArray[Any], prices: Prices, samples: NDArray[Any]) -> None:
    """Enter where each trial led as its target, at the usual limit. A win is priced exactly."""
    first = 0
    for hand in range(len(trials)):
        for number in range(TRIALS):
            trial = trials[hand, number]
            scale = to_usual(trials[hand, 0]["state"]["table"])
            result = trial["state"]["scores"][LEARNER] * scale
            if is_choosing(trial):
                result = -math.inf
                for plan in range(trial["scratch"]["plans"]):
                    if trial["scratch"]["actions"][plan] == WIN:
                        prices[first + plan] = trial["winnings"] * scale
                    result = max(result, float(prices[first + plan]))
                first += trial["scratch"]["plans"]
            samples[hand]["targets"][number] += result


@job
def branch_out(
    trials: NDArray[Any],
    rows: Rows,
    prices: Prices,
    manner: Manner,
    rng: Generator,
    samples: NDArray[Any],
) -> None:
    """Start new trials from each hand's first, and begin their sample. It overwrites prices."""
    end = 0
    for hand in range(len(trials)):
        first, sample, origin = end, samples[hand], trials[hand, 0]
        end += count_plans(trials[hand])
        scratch = origin["scratch"]
        own = prices[first : first + scratch["plans"] * is_choosing(origin)]
        ranking = _rank(own, manner, rng)
        for number in range(TRIALS - 1, -1, -1):  # the origin changes last
            trial = trials[hand, number]
            trial["running"], sample["targets"][number] = False, math.nan
            if number < len(ranking):
                plan, action = ranking[number], scratch["actions"][ranking[number]]
                for column in range(WIDTH):
                    sample["features"][number, column] = rows[first + plan, column]
                sample["targets"][number] = math.nan if action == WIN else 0.0
                trial["state"], trial["plan"] = origin["state"], plan
                for seat in range(SEATS):
                    trial["styles"][seat] = origin["styles"][seat]
                begin(trial, scratch["discards"][plan] if action >= CHOW else NO_TILE)
                play(trial, wide(LEARNER), action)


@job
def _rank(prices: Prices, manner: Manner, rng: Generator) -> NDArray[np.int64]:
    """The best plan, then others drawn by a softmax of their prices (Gumbel's trick)."""
    ranking = np.empty(min(len(prices), manner.trials), np.int64)
    for place in range(len(ranking)):
        highest = -math.inf
        for plan in range(len(prices)):
            gumbel = -math.log(-math.log(_uniform(rng))) if place else 0.0
            if prices[plan] + manner.temperature * gumbel > highest:
                ranking[place], highest = plan, prices[plan] + manner.temperature * gumbel
        prices[ranking[place]] = -math.inf
    return ranking


@kernel
def _rival_move(trial: Struct, seat: int, style: Style, turn: Struct, rng: Generator) -> int:
    """With the same tiles as in an earlier trial, it discards the same: less work and luck."""
    state, hand = trial["state"], trial["state"]["table"]["hands"][seat]
    same = has_drawn = state["drawn"] != NO_TILE
    for tile in range(KINDS):
        same &= hand[tile] == turn["hand"][tile]
    if same and turn["discard"] != NO_TILE:
        return wide(turn["discard"])
    action = choose_by_merit(state, seat, style, trial["scratch"], rng)
    if has_drawn and action < CHOW and turn["discard"] == NO_TILE:
        turn["discard"] = action
        for tile in range(KINDS):
            turn["hand"][tile] = hand[tile]
    return action


@kernel
def _shortlist(trial: Struct, style: Style, poor_share: float, rng: Generator) -> None:
    """List the learner's plans less those that the heuristic finds poor, to halve the work."""
    state, scratch, merits = trial["state"], trial["scratch"], trial["merits"]
    seat, best, kept = first_waiting(state), -math.inf, 0
    list_plans(state, seat, scratch)
    for plan in range(scratch["plans"]):
        merits[plan] = rate_plan(state, seat, style, scratch, plan)
        if scratch["actions"][plan] != WIN:
            best = max(best, merits[plan])
    for plan in range(scratch["plans"]):
        fair = merits[plan] > best - _POOR_BY or scratch["actions"][plan] >= KONG
        if fair or _uniform(rng) < poor_share:
            scratch["actions"][kept] = scratch["actions"][plan]
            scratch["discards"][kept] = scratch["discards"][plan]
            kept += 1
    scratch["plans"] = kept


@kernel
def _uniform(rng: Generator) -> float:
    return (below(rng, _GRAIN) + 0.5) / _GRAIN


@kernel
def _follows_plan(trial: Struct) -> bool:
    state = trial["state"]
    has_claimed = state["phase"] == Phase.TURN and state["drawn"] == NO_TILE
    return bool(has_claimed and trial["planned_discard"] != NO_TILE)
