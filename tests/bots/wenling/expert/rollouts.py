"""What a bot gains over `normal`, by playing on from both their choices with the same luck."""

import numpy as np

from chaguan.bots.wenling.heuristic.levels import Normal
from chaguan.bots.wenling.heuristic.merit import choose_by_merit
from chaguan.bots.wenling.plans import SCRATCH
from chaguan.core.game import SEATS
from chaguan.core.jit import job, kernel
from chaguan.core.rng import below
from chaguan.wenling.engine.actions import ACTION_NUMBERS
from chaguan.wenling.engine.driver import apply, first_waiting
from chaguan.wenling.engine.state import STATE, WALL_SIZE


def gain_over_normal(bot, game, rollouts, rng):
    """Play a hand with the bot in seat 0 among `normal`.

    Wherever the two differ, `normal` plays on from both choices. On average those differences add
    up to exactly the bot's gain (the performance difference lemma), and they vary far less than a
    hand's score does.
    """
    normal, gain = Normal(), 0.0
    while game.waiting:
        view = game.view(seat := game.waiting[0])
        usual = normal.choose(view)
        chosen = usual if seat else bot.choose(view)
        if chosen != usual:
            actions = ACTION_NUMBERS[chosen], ACTION_NUMBERS[usual]
            gain += _mean_gap(game.memory, actions, rollouts, Normal.style, rng)
        game.play(seat, chosen)
    return gain


@job
def _mean_gap(memory, actions, rollouts, style, rng):
    """The rivals keep their hands. The wall is shuffled anew for each pair of rollouts."""
    states, scratch, gap = np.empty(2, STATE), np.empty(1, SCRATCH), 0
    states[0] = memory.view(STATE)[0]
    origin, state = states[0], states[1]
    first = origin["from_front"]
    for _ in range(rollouts):
        for place in range(first + 1, _end(origin)):
            _exchange(origin, place, place - below(rng, place - first + 1))
        for side, action in enumerate(actions):
            states[1] = origin
            labels, owed = np.arange(WALL_SIZE) - first, np.arange(SEATS)
            while state["waiting"]:
                _play(state, first_waiting(state), action, labels, owed)
                if state["waiting"]:
                    action = choose_by_merit(state, first_waiting(state), style, scratch[0], rng)
            gap += state["scores"][0] * (1 - 2 * side)
    return gap / rollouts


@kernel
def _play(state, seat, action, labels, owed):
    """Seat s is owed the tiles labelled s, s + 4, …, so it draws the same however claims fall.

    Exchanging two tiles that nobody has seen leaves the wall as random as it was.
    """
    front, drawer = state["from_front"], (state["actor"] + 1) % SEATS
    for place in range(front, _end(state)):
        if labels[place] == owed[drawer]:
            labels[front], labels[place] = labels[place], labels[front]
            _exchange(state, front, place)
            break
    apply(state, seat, action)
    owed[drawer] += SEATS * (state["from_front"] - front)


@kernel
def _end(state):
    """The place after the last whole stack."""
    return WALL_SIZE - state["from_back"] - state["from_back"] % 2


@kernel
def _exchange(state, place, other):
    wall, start = state["wall"], state["wall_break"]
    first, second = (start + place) % WALL_SIZE, (start + other) % WALL_SIZE
    wall[first], wall[second] = wall[second], wall[first]
