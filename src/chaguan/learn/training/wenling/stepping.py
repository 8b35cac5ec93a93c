"""Many hands in step, as kernels. A hand goes on from its first trial, which is the best plan."""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.wenling.expert.features import describe_plans
from chaguan.bots.wenling.expert.layout import WIDTH, Rows
from chaguan.bots.wenling.expert.rival_features import RIVALS, RivalRows, describe_rivals
from chaguan.bots.wenling.expert.rival_odds import ODDS, Predictions, sum_odds
from chaguan.bots.wenling.heuristic.merit import Style, choose_by_merit, rate_plan
from chaguan.bots.wenling.plans import list_plans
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
from chaguan.wenling.engine.driver import first_waiting, legal_action, start_random
from chaguan.wenling.engine.state import Phase
from chaguan.wenling.tiles import EAST, NO_TILE, RANKS

LONG_SUIT_ONCE_IN = 7  # hands

_TEMPERATURE = 30.0  # points: a plan that seems this much worse is tried 1/e as often
_LONG_SUIT = 10  # tiles, counting wilds, and honours as halves
_POOR_BY = 0.65  # steps of shanten
_POOR_KEPT_ONCE_IN = 3  # so that blunders too are priced from experience
_GRAIN = 1 << 24

Prices = NDArray[np.float32]


@job
def deal(trials: NDArray[Any], rng: Generator) -> None:
    """``trials`` has a row for each hand.

    Flushes pay most and are too rare to learn, so some hands are dealt again until the learner
    holds much of one suit. That looks only at its own tiles, and so biases no position's value.
    """
    for hand in range(len(trials)):
        trial = trials[hand, 0]
        start_random(trial["state"], rng)
        while hand % LONG_SUIT_ONCE_IN == 0 and not _has_long_suit(trial["state"]["table"]):
            start_random(trial["state"], rng)
        begin(trial, wide(NO_TILE))


@job
def advance(
    trials: NDArray[Any],
    rivals: NDArray[np.int64],
    styles: tuple[Style, ...],
    rng: Generator,
    rival_rows: RivalRows,
) -> int:
    """Play each trial on to the learner's next choice, describe its rivals, and count the rows."""
    filled = 0
    for hand in range(len(trials)):
        for number, trial in enumerate(trials[hand]):
            state, scratch = trial["state"], trial["scratch"]
            while trial["running"] and state["waiting"]:
                seat = first_waiting(state)
                if state["legal_count"][seat] == 1:
                    action = legal_action(state, seat, wide(0))
                elif seat != LEARNER:
                    action = choose_by_merit(state, seat, styles[rivals[hand, seat]], scratch, rng)
                elif _follows_plan(trial):
                    action = trial["planned_discard"]
                else:
                    _shortlist(trial, styles[0], number == 0, rng)
                    describe_rivals(state, seat, scratch["unseen"], rival_rows[filled:])
                    filled += RIVALS
                    break
                play(trial, seat, action)
    return filled


@job
def describe(trials: NDArray[Any], predictions: Predictions, rows: Rows) -> int:
    """Describe the plans of each trial that is choosing, and count the rows."""
    odds, read, filled = np.zeros(1, ODDS), 0, 0
    for trial in trials.ravel():
        if is_choosing(trial):
            state, scratch = trial["state"], trial["scratch"]
            sum_odds(state["table"], scratch["unseen"], predictions[read:], odds[0])
            trial["winnings"] = describe_plans(
                state, wide(LEARNER), scratch, odds[0], rows[filled:]
            )
            read, filled = read + RIVALS, filled + scratch["plans"]
    return filled


@job
def record_targets(trials: NDArray[Any], prices: Prices, samples: NDArray[Any]) -> None:
    """Enter where each trial led as its target. The price of a win is made exact."""
    first = 0
    for hand in range(len(trials)):
        for number in range(TRIALS):
            trial = trials[hand, number]
            result = float(trial["state"]["scores"][LEARNER])
            if is_choosing(trial):
                result = -math.inf
                for plan in range(trial["scratch"]["plans"]):
                    if trial["scratch"]["actions"][plan] == WIN:
                        prices[first + plan] = trial["winnings"]
                    result = max(result, float(prices[first + plan]))
                first += trial["scratch"]["plans"]
            samples[hand]["targets"][number] += result


@job
def branch_out(
    trials: NDArray[Any], rows: Rows, prices: Prices, rng: Generator, samples: NDArray[Any]
) -> None:
    """Start new trials from each hand's first, and begin their sample. It overwrites prices."""
    end = 0
    for hand in range(len(trials)):
        first, sample, origin = end, samples[hand], trials[hand, 0]
        end += count_plans(trials[hand])
        scratch = origin["scratch"]
        ranking = _rank(prices[first : first + scratch["plans"] * is_choosing(origin)], rng)
        for number in range(TRIALS - 1, -1, -1):  # the origin changes last
            trial = trials[hand, number]
            trial["running"], sample["targets"][number] = False, math.nan
            if number < len(ranking):
                plan, action = ranking[number], scratch["actions"][ranking[number]]
                for column in range(WIDTH):
                    sample["features"][number, column] = rows[first + plan, column]
                sample["targets"][number] = math.nan if action == WIN else 0.0
                trial["state"] = origin["state"]
                begin(trial, scratch["discards"][plan] if action >= CHOW else NO_TILE)
                play(trial, wide(LEARNER), action)


@job
def _rank(prices: Prices, rng: Generator) -> NDArray[np.int64]:
    """The best plan, then others drawn by a softmax of their prices (Gumbel's trick)."""
    ranking = np.empty(min(len(prices), TRIALS), np.int64)
    for place in range(len(ranking)):
        highest = -math.inf
        for plan in range(len(prices)):
            gumbel = -math.log(-math.log((below(rng, _GRAIN) + 0.5) / _GRAIN)) if place else 0.0
            if prices[plan] + _TEMPERATURE * gumbel > highest:
                ranking[place], highest = plan, prices[plan] + _TEMPERATURE * gumbel
        prices[ranking[place]] = -math.inf
    return ranking


@kernel
def _shortlist(trial: Struct, style: Style, keeps_some_poor: bool, rng: Generator) -> None:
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
        if fair or (keeps_some_poor and below(rng, _POOR_KEPT_ONCE_IN) == 0):
            scratch["actions"][kept] = scratch["actions"][plan]
            scratch["discards"][kept] = scratch["discards"][plan]
            kept += 1
    scratch["plans"] = kept


@kernel
def _has_long_suit(table: Struct) -> bool:
    hand, longest = table["hands"][LEARNER], 0
    for first in range(0, EAST, RANKS):
        longest = max(longest, hand[first : first + RANKS].sum())
    return bool(longest + table["wilds"][LEARNER] + hand[EAST:].sum() // 2 >= _LONG_SUIT)


@kernel
def _follows_plan(trial: Struct) -> bool:
    state = trial["state"]
    has_claimed = state["phase"] == Phase.TURN and state["drawn"] == NO_TILE
    return bool(has_claimed and trial["planned_discard"] != NO_TILE)
