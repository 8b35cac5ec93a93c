"""The games by name: starting one, replaying one, and playing many at random."""

import random
from collections.abc import Mapping
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from chaguan.core import checks
from chaguan.core.cores import MAX_THREADS
from chaguan.core.determinize import ViewT, game_behind
from chaguan.core.errors import ChaguanError, Fault, IllegalAction, quoted
from chaguan.core.game import RECORD_FORMAT, SEATS, Deal, Game
from chaguan.core.rng import generator
from chaguan.core.spec import GameSpec
from chaguan.core.view import LazyView
from chaguan.games import SPECS

_SPECS = {spec.name: spec for spec in SPECS}
NAMES = tuple(_SPECS)

MAX_SIMULATED_GAMES = 100_000_000
_GAMES_PER_TASK = 2_000  # short enough to share out evenly and to notice Ctrl-C


def game_spec(name: object) -> GameSpec:
    if not isinstance(name, str) or name not in _SPECS:
        raise ChaguanError(Fault.UNKNOWN_GAME, name=quoted(name), choices=", ".join(NAMES))
    return _SPECS[name]


def game_class(name: object) -> type[Game[Any]]:
    return game_spec(name).engine


def new_game(
    name: str, seed: int | None = None, *, deal: Deal | None = None, rules: object = None
) -> Game[Any]:
    """A new hand, dealt as given, or from the seed, or unpredictably if there is neither."""
    if seed is not None and deal is not None:
        raise ChaguanError(Fault.SEED_AND_DEAL)
    return game_class(name)(seed, deal, rules)


def replay(record: object, upto: int | None = None) -> Game[Any]:
    """The game that a record holds, after all its actions or only the first ``upto``."""
    found = checks.mapping(record, "the record")
    checks.fields(found, "the record", ["format"], optional=found)
    version = checks.whole_number(found["format"], "the record's format", 1, 9999)
    if version > RECORD_FORMAT:
        raise ChaguanError(Fault.NEWER_RECORD, version=version)
    # A hall's record has more fields, which replaying does not need.
    checks.fields(found, "the record", ("game", "rules", "deal", "actions"), optional=found)
    if (revision := rules_revision(found)) > game_class(found["game"]).house_rules.revision:
        raise ChaguanError(Fault.NEWER_RULES, revision=revision)
    deal = checks.mapping(found["deal"], "the deal")
    game = new_game(found["game"], deal=deal, rules=found["rules"])
    actions = checks.entries(found["actions"], "the record's actions")
    if upto is not None:
        actions = actions[: checks.whole_number(upto, "upto", 0, len(actions))]
    for number, entry in enumerate(actions, 1):
        seat, action = checks.entries(entry, "each action of the record", 2)
        try:
            game.play(seat, action)
        except IllegalAction as error:
            raise ChaguanError(Fault.RECORD_ACTION, number=number, cause=str(error)) from error
    return game


def rules_revision(record: Mapping[str, Any]) -> int:
    """The revision of the rules that played a record's hand."""
    return checks.whole_number(record.get("rules_revision", 1), "the rules' revision", 1, 9999)


def determinize(view: ViewT, rng: random.Random | int | None = None) -> Game[ViewT]:
    """A game that gives this view, with all that the seat cannot see dealt at random.

    The view is of a seat that owes a decision, or of a hand that is over. ``rng`` may be a seed.
    """
    if not isinstance(view, LazyView):
        raise ChaguanError(Fault.WRONG_GAME, expected="a view", name=quoted(view))
    if not isinstance(rng, random.Random):
        rng = random.Random(int(generator(rng)[0]))
    return game_behind(view, game_class(view.game), rng)


@dataclass(frozen=True, eq=False)
class Simulation:
    steps: int  # decisions made
    scores: NDArray[np.int64]  # games × seats


def simulate(name: str, games: int, seed: int = 0, threads: int = 1) -> Simulation:
    """Uniformly random play inside the compiled engine. The result is the same on any threads."""
    engine = game_class(name)
    games = checks.whole_number(games, "games", 0, MAX_SIMULATED_GAMES)
    threads = checks.whole_number(threads, "threads", 1, MAX_THREADS)
    start = generator(seed)[0]
    scores = np.zeros((games, SEATS), np.int64)

    def play_from(first: int) -> int:
        return engine.play_out(start, first, scores[first : first + _GAMES_PER_TASK])

    firsts = range(0, games, _GAMES_PER_TASK)
    if threads == 1:
        return Simulation(sum(map(play_from, firsts)), scores)
    with ThreadPoolExecutor(threads) as pool:
        return Simulation(sum(pool.map(play_from, firsts)), scores)
