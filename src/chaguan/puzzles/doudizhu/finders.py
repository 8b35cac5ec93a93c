"""Bids, and endgames with open hands."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from typing import Any

from chaguan.core.game import Game
from chaguan.doudizhu.engine.driver import fields_of
from chaguan.doudizhu.engine.state import BIDDING
from chaguan.puzzles.doudizhu.rollouts import played_out, roll_out
from chaguan.puzzles.doudizhu.solver import Solver, TooLong
from chaguan.puzzles.estimates import Estimator
from chaguan.puzzles.finders import Find, Finder, is_disputed, self_play
from chaguan.puzzles.puzzle import Kind

_ESTIMATOR = Estimator(close=0.4, clear=1.5, roll_out=roll_out, most_deals=256)

# A person must be able to work an endgame out, and a hall to answer each move at once.
_MOST_CARDS = 28
_MOST_CARDS_AT_THE_END = 20
_MOST_POSITIONS = 1000
_FEWEST_ANSWERS = 3
_FEWEST_PLAYS = 3  # in the solution, by all the seats


def _bids(dealt: Game[Any]) -> Iterator[Find]:
    for game in self_play(dealt):
        if fields_of(game.memory)["phase"] != BIDDING:
            return
        if is_disputed(game):
            yield from _ESTIMATOR.find(game)


def _endgames(dealt: Game[Any]) -> list[Find]:
    """Those in which just one move wins. The longest is first."""
    found: list[Find] = []
    if played_out(dealt)["sizes"].sum() > _MOST_CARDS_AT_THE_END:
        return found
    positions = list(self_play(dealt))
    solver = Solver(positions[-1], _MOST_POSITIONS)
    with suppress(TooLong):
        for game in reversed(positions):
            state, seat = fields_of(game.memory), game.waiting[0]
            if state["sizes"].sum() > _MOST_CARDS or state["shown"]:
                break
            if len(game.legal_actions(seat)) < _FEWEST_ANSWERS:
                continue
            best, second, *_ = candidates = solver.candidates(game)
            plays = sum(action != "pass" for _, action in solver.play_on(game.copy()))
            if best.close and not second.close and plays >= _FEWEST_PLAYS:
                found.insert(0, Find(game, candidates))
    return found


FINDERS: Mapping[Kind, Finder] = {"bid": _bids, "endgame": _endgames}
