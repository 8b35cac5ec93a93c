"""Discards (何切) and claims."""

from collections.abc import Iterator, Mapping
from functools import partial
from typing import Any

from chaguan.core.game import Game
from chaguan.puzzles.estimates import Estimator
from chaguan.puzzles.finders import Find, Finder, is_disputed, self_play
from chaguan.puzzles.puzzle import Kind
from chaguan.puzzles.wenling.rollouts import roll_out

_ESTIMATOR = Estimator(close=15, clear=60, roll_out=roll_out, most_deals=384)


def _decisions(dealt: Game[Any], claims: bool) -> Iterator[Find]:
    for game in self_play(dealt):
        legal = game.legal_actions(game.waiting[0])
        if "win" not in legal and ("pass" in legal) == claims and is_disputed(game):
            yield from _ESTIMATOR.find(game)


FINDERS: Mapping[Kind, Finder] = {
    "discard": partial(_decisions, claims=False),
    "claim": partial(_decisions, claims=True),
}
