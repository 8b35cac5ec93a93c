"""The two ways to run a batch's games: in kernels, or in Python for a bot that is no kernel."""

import os
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial

import numpy as np

from chaguan.bots.loading import AnyBot, load_bot
from chaguan.core.cores import MAX_THREADS
from chaguan.core.registry import game_spec
from chaguan.learn.environments.solo import LEARNER, Solo, load_opponent
from chaguan.learn.environments.stepping import DEAL, Numbers, Slots, Step

# With fewer games, a thread's share is done before another thread wakes.
_LEAST_GAMES_PER_THREAD, _LEAST_WITH_OPPONENTS = 512, 128


@cache
def _pool(_process: int) -> ThreadPoolExecutor:
    """One a process: a forked child has none of its parent's threads, and would wait for them."""
    return ThreadPoolExecutor(MAX_THREADS)  # it starts a thread only when none is idle


class CompiledGames:
    def __init__(self, name: str, slots: Slots, opponents: str | None, threads: int) -> None:
        self._name, self._slots, self._opponents = name, slots, opponents
        games = len(slots.seeds)
        least = _LEAST_WITH_OPPONENTS if opponents else _LEAST_GAMES_PER_THREAD
        self._shares = np.array_split(np.arange(games), min(threads, max(games // least, 1)))

    def deal(self, out: Step) -> None:
        self.step(np.full(len(out.done), DEAL, np.int64), out)
        out.rewards[:], out.done[:] = 0, False  # of a hand that the opponents ended by themselves

    def step(self, actions: Numbers, out: Step) -> None:
        own, *others = self._shares
        advance = partial(self._advance, actions, out)
        running = [_pool(os.getpid()).submit(advance, rows) for rows in others]
        advance(own)
        for share in running:
            share.result()

    def _advance(self, actions: Numbers, out: Step, rows: Numbers) -> None:
        spec, slots = game_spec(self._name).environment, self._slots
        spec.advance(slots, actions, out, rows)
        while self._opponents and len(rows := rows[slots.seats[rows] != LEARNER]):
            spec.opponents[self._opponents](slots, actions, rows)
            spec.advance(slots, actions, out, rows)


class PythonGames:
    def __init__(self, name: str, slots: Slots, opponents: AnyBot, rules: object) -> None:
        self._name, self._slots, self._opponents, self._rules = name, slots, opponents, rules
        self._solos: list[Solo] = []
        load_bot(name, opponents, 0)  # a wrong name fails here, and not at the first reset

    def deal(self, out: Step) -> None:
        seeds = self._slots.seeds.tolist()
        opponent = load_opponent(self._name, self._opponents, seeds[0])
        self._solos = [Solo(self._name, self._rules, opponent, seed) for seed in seeds]
        for solo in self._solos:
            solo.deal()
        self._look(out)

    def step(self, actions: Numbers, out: Step) -> None:
        names = game_spec(self._name).environment.actions
        for row, solo in enumerate(self._solos):
            solo.play(names[actions[row]])
            if scores := solo.game.scores:
                out.rewards[row], out.done[row] = scores, True
                solo.deal()
        self._look(out)

    def _look(self, out: Step) -> None:
        look, slots = game_spec(self._name).environment.look, self._slots
        legal = np.empty(slots.legal.shape[1], np.int64)
        out.seat[:] = LEARNER
        for row, solo in enumerate(self._solos):
            count = look(
                solo.game.memory, LEARNER, out.observation[row], out.action_mask[row], legal
            )
            slots.legal[row, :count], slots.legal_counts[row] = legal[:count], count
            slots.seeds[row] = solo.seed
