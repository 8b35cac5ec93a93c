"""What the miner asks of each game, for each kind of puzzle."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from chaguan.bots import Bot, new_bot, roster
from chaguan.bots.review import Candidate
from chaguan.core.game import Game


@dataclass(frozen=True)
class Find:
    """A decision that may make a puzzle. It is that of the first seat that is waited for."""

    game: Game[Any]
    candidates: tuple[Candidate, ...]
    confirm: Callable[[], bool] = lambda: True
    """The dear check, which is spared where the puzzle is not wanted."""


Finder = Callable[[Game[Any]], Iterable[Find]]
"""It is given a hand that has just been dealt, to play as far as it needs."""


def plain_bots(game: str) -> list[Bot[Any]]:
    """Those that tell how hard a puzzle is, the weakest first."""
    return [new_bot(game, "easy"), roster(game).greedy(0), new_bot(game, "normal")]


def self_play(game: Game[Any]) -> Iterator[Game[Any]]:
    """A copy of each position, as `normal` plays the hand out."""
    normal = new_bot(game.name, "normal")
    while game.waiting:
        yield game.copy()
        game.play(game.waiting[0], normal.choose(game.view(game.waiting[0])))


def is_disputed(game: Game[Any]) -> bool:
    """Where the plain bots agree, the expert is not worth asking."""
    view = game.view(game.waiting[0])
    return len({bot.choose(view) for bot in plain_bots(game.name)}) > 1
