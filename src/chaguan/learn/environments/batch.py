"""Thousands of games stepped by one call, into NumPy arrays."""

import numpy as np
from numpy.typing import ArrayLike, NDArray

from chaguan.bots.loading import AnyBot
from chaguan.core import checks, rng
from chaguan.core.cores import MAX_THREADS, usable_cores
from chaguan.core.errors import ChaguanError, IllegalAction
from chaguan.core.game import SEATS
from chaguan.core.registry import game_spec, new_game
from chaguan.learn.environments.batch_games import CompiledGames, PythonGames
from chaguan.learn.environments.stepping import (
    Numbers,
    Slots,
    Step,
    first_illegal,
    sample,
    start_chance,
)
from chaguan.learn.errors import EnvFault

MAX_GAMES = 1_000_000


class BatchEnv:
    """Independent games, each waiting for one seat's decision. A finished one is dealt anew.

    Game ``i`` after ``reset(seed)`` is the single environment after ``reset(seed + i)``. With
    ``opponents``, that bot plays seats 1 to 3, and every game waits for seat 0.
    """

    def __init__(
        self,
        name: str,
        games: int,
        opponents: AnyBot | None = None,
        *,
        rules: object = None,
        threads: int | None = None,
    ) -> None:
        spec = game_spec(name).environment
        self.games = checks.whole_number(games, "games", 1, MAX_GAMES)
        self.actions = spec.actions
        self.layout = spec.layout
        self.version = spec.version

        rules = game_spec(name).rules.parse(rules)  # the caller may change its dict later
        threads = usable_cores() if threads is None else threads
        threads = checks.whole_number(threads, "threads", 1, MAX_THREADS)
        self._slots = Slots(
            memories=np.tile(new_game(name, 0, rules=rules).memory, (self.games, 1)),
            seeds=np.zeros(self.games, np.uint64),
            seats=np.zeros(self.games, np.int64),
            legal=np.zeros((self.games, len(self.actions)), np.int16),
            legal_counts=np.zeros(self.games, np.int64),
            chance=np.zeros((self.games, 1), np.uint64),
        )
        self._games: CompiledGames | PythonGames
        if opponents is None or (isinstance(opponents, str) and opponents in spec.opponents):
            self._games = CompiledGames(name, self._slots, opponents, threads)
        else:
            self._games = PythonGames(name, self._slots, opponents, rules)
        self._sampling: rng.Generator | None = None

    @property
    def seeds(self) -> NDArray[np.uint64]:
        """The seed of each hand in play, from which `chaguan.new_game` deals the same hand."""
        return self._slots.seeds.copy()

    def reset(self, seed: int | None = None) -> Step:
        """Deal every game anew, from the seed or else unpredictably."""
        self._sampling = rng.generator(seed)
        self._slots.seeds[:] = self._sampling + np.arange(self.games, dtype=np.uint64)
        rng.branch(self._sampling, self._sampling[0], self.games)  # apart from the deals' streams
        start_chance(self._slots)
        self._games.deal(out := self._new_step())
        return out

    def step(self, actions: ArrayLike) -> Step:
        """Take one action in each game. If any is illegal, none is taken."""
        self._require_reset()
        given = np.asarray(actions)
        if given.shape != (self.games,) or given.dtype.kind not in "iu":
            value = f"{given.dtype} of shape {given.shape}"
            raise ChaguanError(EnvFault.ACTIONS_SHAPE, games=self.games, value=value)
        numbers = given.astype(np.int64)
        if (row := first_illegal(self._slots.legal, self._slots.legal_counts, numbers)) >= 0:
            raise IllegalAction(EnvFault.MASKED_ACTION, action=int(given[row]), row=row)
        self._games.step(numbers, out := self._new_step())
        return out

    def sample(self) -> Numbers:
        """A uniformly random legal action for each game."""
        actions = np.empty(self.games, np.int64)
        sample(self._slots.legal, self._slots.legal_counts, self._require_reset(), actions)
        return actions

    def _new_step(self) -> Step:
        """New arrays each time, so that a caller may keep the last ones."""
        return Step(
            observation=np.empty((self.games, self.layout.itemsize), np.int8),
            action_mask=np.empty((self.games, len(self.actions)), np.int8),
            seat=np.empty(self.games, np.int64),
            rewards=np.zeros((self.games, SEATS), np.int64),
            done=np.zeros(self.games, np.bool_),
        )

    def _require_reset(self) -> rng.Generator:
        if self._sampling is None:
            raise ChaguanError(EnvFault.NOT_RESET)
        return self._sampling
