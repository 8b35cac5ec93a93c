"""Many hands in step, as kernels. At each choice of the learner, several plans are tried.

Each trial runs to the learner's next choice with the same hidden tiles and the same draws. The
trials' results then differ by little but the plans themselves, and those differences are what the
network must learn. The first trial is the best plan, and the hand goes on from it.
"""

import math
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.wenling.expert.features import describe_plans
from chaguan.bots.wenling.expert.layout import WIDTH, Rows
from chaguan.bots.wenling.expert.network import LUCKS
from chaguan.bots.wenling.expert.odds import ODDS, Guesses, reckon
from chaguan.bots.wenling.expert.reader import GUESS_WIDTH
from chaguan.bots.wenling.expert.signs import RIVALS, SIGNS_WIDTH, Signs, note_signs
from chaguan.bots.wenling.habits import Style, choose_by_habit, rate_plan
from chaguan.bots.wenling.plans import DESK, MOST_PLANS, list_plans
from chaguan.game import SEATS
from chaguan.jit import Struct, job, kernel, wide
from chaguan.learn.wenling.hindsight import (
    front_place,
    new_reserve,
    reserved_place,
    reveal_discard,
    reveal_hand,
)
from chaguan.rng import Generator, below
from chaguan.wenling.actions import CHOW, KONG, WIN
from chaguan.wenling.engine import apply, first_waiting, legal_action, start_random
from chaguan.wenling.state import STATE, Phase
from chaguan.wenling.tiles import EAST, NO_TILE, RANKS

LEARNER = 0  # its seat; the dealer is random
TRIALS = 4
LONG_SUIT_ONCE_IN = 7  # hands

_TEMPERATURE = 30.0  # points: a plan that seems this much worse is tried 1/e as often
_LONG_SUIT = 10  # tiles, counting wilds, and honours as halves
_POOR_BY = 0.65  # steps of shanten
_POOR_KEPT_ONCE_IN = 3  # so that blunders too are priced from experience
_GRAIN = 1 << 24

Prices = NDArray[np.float32]

TRIAL = np.dtype(
    [
        ("state", STATE),
        ("desk", DESK),
        ("merits", np.float64, MOST_PLANS),
        ("running", np.bool_),
        ("planned_discard", np.int64),  # to follow a chow or pung
        ("reserve", np.int64),  # the place in the wall where the four seats' next draws are kept
        ("winnings", np.int64),  # if the learner can win now
    ],
    align=True,
)

LESSON = np.dtype(
    [
        ("signs", np.float32, (RIVALS, SIGNS_WIDTH)),
        ("truths", np.float32, (RIVALS, GUESS_WIDTH)),
        ("features", np.float32, (TRIALS, WIDTH)),  # with the luck that the trial really had
        ("targets", np.float32, TRIALS),  # the price at the next choice, or the score; NaN if none
    ],
    align=True,
)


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
        _begin(trial, wide(NO_TILE))


@job
def advance(
    trials: NDArray[Any],
    rivals: NDArray[np.int64],
    styles: tuple[Style, ...],
    rng: Generator,
    signs: Signs,
) -> int:
    """Play each trial on to the learner's next choice, note the signs there, and count the rows."""
    filled = 0
    for hand in range(len(trials)):
        for number, trial in enumerate(trials[hand]):
            state, desk = trial["state"], trial["desk"]
            while trial["running"] and state["waiting"]:
                seat = first_waiting(state)
                if state["legal_count"][seat] == 1:
                    action = legal_action(state, seat, wide(0))
                elif seat != LEARNER:
                    action = choose_by_habit(state, seat, styles[rivals[hand, seat]], desk, rng)
                elif _follows_plan(trial):
                    action = trial["planned_discard"]
                else:
                    _shortlist(trial, styles[0], number == 0, rng)
                    note_signs(state, seat, desk["unseen"], signs[filled:])
                    filled += RIVALS
                    break
                _play(trial, seat, action)
    return filled


@job
def describe(trials: NDArray[Any], guesses: Guesses, rows: Rows) -> int:
    """Describe the plans of each trial that is choosing, and count the rows."""
    odds, read, filled = np.zeros(1, ODDS), 0, 0
    for trial in trials.ravel():
        if _is_choosing(trial):
            state, desk = trial["state"], trial["desk"]
            reckon(state["table"], desk["unseen"], guesses[read:], odds[0])
            trial["winnings"] = describe_plans(state, wide(LEARNER), desk, odds[0], rows[filled:])
            read, filled = read + RIVALS, filled + desk["plans"]
    return filled


@job
def look_back(
    trials: NDArray[Any],
    rivals: NDArray[np.int64],
    styles: tuple[Style, ...],
    rng: Generator,
    rows: Rows,
    lessons: NDArray[Any],
) -> None:
    """For each hand's first trial, enter what is hidden, and put its real luck into its rows."""
    spares, odds = np.zeros(1, TRIAL), np.zeros(1, ODDS)
    known, spare, end = np.empty((MOST_PLANS, WIDTH), np.float32), spares[0], 0
    for hand in range(len(trials)):
        first, end = end, end + _count_plans(trials[hand])
        if not _is_choosing(trials[hand, 0]):
            continue
        state, desk, lesson = trials[hand, 0]["state"], trials[hand, 0]["desk"], lessons[hand]
        seat, unseen = wide(LEARNER), desk["unseen"]
        note_signs(state, seat, unseen, lesson["signs"])
        for rival in range(RIVALS):
            other, truth = (seat + 1 + rival) % SEATS, lesson["truths"][rival]
            spare["state"] = state
            reveal_hand(spare["state"]["table"], seat, other, unseen, desk["trial_hand"], truth)
            style = styles[rivals[hand, other]]
            reveal_discard(spare["state"], other, style, spare["desk"], rng, truth)
        reckon(state["table"], unseen, lesson["truths"], odds[0])
        odds[0]["draws"][:] = 0
        odds[0]["draws"][state["wall"][reserved_place(state, new_reserve(state), seat)]] = 1
        describe_plans(state, seat, desk, odds[0], known)
        rows[first : first + desk["plans"], -LUCKS:] = known[: desk["plans"], -LUCKS:]


@job
def conclude(trials: NDArray[Any], prices: Prices, lessons: NDArray[Any]) -> None:
    """Enter where each trial led as its target. The price of a win is made exact."""
    first = 0
    for hand in range(len(trials)):
        for number in range(TRIALS):
            trial = trials[hand, number]
            result = float(trial["state"]["scores"][LEARNER])
            if _is_choosing(trial):
                result = -math.inf
                for plan in range(trial["desk"]["plans"]):
                    if trial["desk"]["actions"][plan] == WIN:
                        prices[first + plan] = trial["winnings"]
                    result = max(result, float(prices[first + plan]))
                first += trial["desk"]["plans"]
            lessons[hand]["targets"][number] += result


@job
def branch_out(
    trials: NDArray[Any], rows: Rows, prices: Prices, rng: Generator, lessons: NDArray[Any]
) -> None:
    """Start new trials from each hand's first, and begin their lesson. It spoils the prices."""
    end = 0
    for hand in range(len(trials)):
        first, lesson, origin = end, lessons[hand], trials[hand, 0]
        end += _count_plans(trials[hand])
        desk = origin["desk"]
        ranking = _rank(prices[first : first + desk["plans"] * _is_choosing(origin)], rng)
        for number in range(TRIALS - 1, -1, -1):  # the origin changes last
            trial = trials[hand, number]
            trial["running"], lesson["targets"][number] = False, math.nan
            if number < len(ranking):
                plan, action = ranking[number], desk["actions"][ranking[number]]
                for column in range(WIDTH):
                    lesson["features"][number, column] = rows[first + plan, column]
                lesson["targets"][number] = math.nan if action == WIN else 0.0
                trial["state"] = origin["state"]
                _begin(trial, desk["discards"][plan] if action >= CHOW else NO_TILE)
                _play(trial, wide(LEARNER), action)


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
def _shortlist(trial: Struct, judge: Style, keeps_some_poor: bool, rng: Generator) -> None:
    """List the learner's plans less those that rules of thumb find poor, to halve the work."""
    state, desk, merits = trial["state"], trial["desk"], trial["merits"]
    seat, best, kept = first_waiting(state), -math.inf, 0
    list_plans(state, seat, desk)
    for plan in range(desk["plans"]):
        merits[plan] = rate_plan(state, seat, judge, desk, plan)
        if desk["actions"][plan] != WIN:
            best = max(best, merits[plan])
    for plan in range(desk["plans"]):
        fair = merits[plan] > best - _POOR_BY or desk["actions"][plan] >= KONG
        if fair or (keeps_some_poor and below(rng, _POOR_KEPT_ONCE_IN) == 0):
            desk["actions"][kept] = desk["actions"][plan]
            desk["discards"][kept] = desk["discards"][plan]
            kept += 1
    desk["plans"] = kept


@kernel
def _has_long_suit(table: Struct) -> bool:
    hand, longest = table["hands"][LEARNER], 0
    for first in range(0, EAST, RANKS):
        longest = max(longest, hand[first : first + RANKS].sum())
    return bool(longest + table["wilds"][LEARNER] + hand[EAST:].sum() // 2 >= _LONG_SUIT)


@kernel
def _begin(trial: Struct, planned_discard: int) -> None:
    trial["running"] = True
    trial["planned_discard"] = planned_discard
    trial["reserve"] = new_reserve(trial["state"])


@kernel
def _is_choosing(trial: Struct) -> bool:
    return bool(trial["running"] and trial["state"]["waiting"] != 0)


@kernel
def _count_plans(trials: NDArray[Any]) -> int:
    plans = 0
    for trial in trials:
        plans += trial["desk"]["plans"] if _is_choosing(trial) else 0
    return plans


@kernel
def _follows_plan(trial: Struct) -> bool:
    state = trial["state"]
    has_claimed = state["phase"] == Phase.TURN and state["drawn"] == NO_TILE
    return bool(has_claimed and trial["planned_discard"] != NO_TILE)


@kernel
def _play(trial: Struct, seat: int, action: int) -> None:
    """Take an action, giving whoever draws the tile reserved for it, however claims have fallen.

    Exchanging two tiles that nobody has seen leaves the wall as random as it was.
    """
    state = trial["state"]
    wall, front = state["wall"], front_place(state)
    reserved = reserved_place(state, trial["reserve"], (state["actor"] + 1) % SEATS)
    taken = state["from_front"] + state["from_back"]
    wall[front], wall[reserved] = wall[reserved], wall[front]
    apply(state, seat, action)
    if state["from_front"] + state["from_back"] == taken:
        wall[front], wall[reserved] = wall[reserved], wall[front]
