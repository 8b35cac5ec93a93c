"""Many hands in step, as kernels: habitual seats play at once, and learners wait to be priced."""

import math
from enum import IntEnum
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chaguan.bots.wenling.expert.features import describe_plans
from chaguan.bots.wenling.expert.layout import WIDTH, Rows
from chaguan.bots.wenling.habits import Style, choose_by_habit
from chaguan.bots.wenling.plans import DESK
from chaguan.game import SEATS
from chaguan.jit import Struct, job, kernel
from chaguan.rng import Generator, below
from chaguan.wenling.actions import CHOW, KONG, WIN
from chaguan.wenling.engine import apply, first_waiting, legal_action, start_random
from chaguan.wenling.state import STATE

_TEMPERATURE = 6.0  # points: a plan that seems this much worse is tried 1/e as often
_WHIM_ONCE_IN = 50  # decisions, so that blunders too are priced from experience
_GRAIN = 1 << 24
_TRACE = 0.6  # the λ of TD(λ)


class Player(IntEnum):
    """Who plays a seat. The first two are the indices of their styles."""

    NORMAL = 0
    GREEDY = 1
    EXPLORER = 2  # the network, trying other plans now and then
    EXAMINEE = 3  # the network, at its best


HAND = np.dtype(
    [
        ("state", STATE),
        ("desk", DESK),
        ("players", np.int64, SEATS),
        ("winnings", np.int64),  # of the learner that waits, if it can win
    ],
    align=True,
)

DECISION = np.dtype(
    [
        ("features", np.uint8, WIDTH),  # of the plan chosen
        ("hand", np.int32),
        ("seat", np.int32),
        ("instructive", np.bool_),  # a win needs no learning, and a chow or pung may be beaten
        ("chosen", np.float32),  # the values of that plan and of the best
        ("best", np.float32),
        ("target", np.float32),
    ],
    align=True,
)


@job
def deal(hands: NDArray[Any], rng: Generator) -> None:
    for hand in hands:
        start_random(hand["state"], rng)


@job
def advance(hands: NDArray[Any], styles: tuple[Style, Style], rng: Generator, rows: Rows) -> int:
    """Play each hand on to a learner's next choice, describe its plans, and count the rows."""
    filled = 0
    for hand in hands:
        state, desk = hand["state"], hand["desk"]
        while state["waiting"]:
            seat = first_waiting(state)
            player = hand["players"][seat]
            if state["legal_count"][seat] == 1:
                action = legal_action(state, seat, int(np.int64(0)))
            elif player < Player.EXPLORER:
                action = choose_by_habit(state, seat, styles[player], desk, rng)
            else:
                hand["winnings"] = describe_plans(state, seat, desk, rows[filled:])
                filled += desk["plans"]
                break
            apply(state, seat, action)
    return filled


@job
def decide(
    hands: NDArray[Any], rows: Rows, values: NDArray[np.float32], rng: Generator, log: NDArray[Any]
) -> int:
    """Make each waiting learner's choice, write it in the log, and count the entries."""
    first = entries = 0
    for number in range(len(hands)):
        hand = hands[number]
        state, desk = hand["state"], hand["desk"]
        if not state["waiting"]:
            continue
        seat, prices = first_waiting(state), values[first : first + desk["plans"]]
        for plan in range(len(prices)):
            if desk["actions"][plan] == WIN:
                prices[plan] = hand["winnings"]
        best = int(prices.argmax())
        plan = _explore(prices, rng) if hand["players"][seat] == Player.EXPLORER else best
        action = desk["actions"][plan]
        _enter(log[entries], rows[first + plan], action)
        log[entries]["hand"], log[entries]["seat"] = number, seat
        log[entries]["chosen"], log[entries]["best"] = prices[plan], prices[best]
        apply(state, seat, action)
        first += len(prices)
        entries += 1
    return entries


@job
def assign_targets(log: NDArray[Any], scores: NDArray[np.int64]) -> None:
    """Work back from the scores to what each choice was worth under the best play after it."""
    outlook = scores.astype(np.float32)
    for entry in log[::-1]:
        entry["target"] = outlook[entry["hand"], entry["seat"]]
        # Only the surprise is passed back, so a trial of a poor plan does not taint earlier ones.
        surprise = entry["target"] - entry["chosen"]
        outlook[entry["hand"], entry["seat"]] = entry["best"] + _TRACE * surprise


@kernel
def _enter(entry: Struct, row: Rows, action: int) -> None:
    for column in range(WIDTH):
        entry["features"][column] = row[column]
    entry["instructive"] = not (CHOW <= action < KONG or action == WIN)


@kernel
def _explore(prices: NDArray[np.float32], rng: Generator) -> int:
    if below(rng, _WHIM_ONCE_IN) == 0:
        return below(rng, len(prices))
    choice, highest = 0, -math.inf
    for plan in range(len(prices)):
        gumbel = -math.log(-math.log((below(rng, _GRAIN) + 0.5) / _GRAIN))
        if prices[plan] + _TEMPERATURE * gumbel > highest:
            choice, highest = plan, prices[plan] + _TEMPERATURE * gumbel
    return choice
