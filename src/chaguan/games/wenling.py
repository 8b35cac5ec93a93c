"""The parts of Wenling mahjong."""

from __future__ import annotations

from collections.abc import Callable, Iterator, Mapping
from functools import cached_property
from typing import TYPE_CHECKING, Any, ClassVar

from chaguan.core.game import Game, View
from chaguan.core.spec import Bill, GameSpec

if TYPE_CHECKING:
    from chaguan.bots.base import Roster
    from chaguan.bots.review.spec import ReviewSpec
    from chaguan.learn.environments.stepping import EnvironmentSpec
    from chaguan.learn.training.run import Run
    from chaguan.puzzles.finders import Finder
    from chaguan.puzzles.puzzle import Kind


class WenlingSpec(GameSpec):
    name = "wenling"
    counts: ClassVar[Mapping[str, str]] = {
        "wins": "胜局 Wins",
        "self_draws": "自摸 Self-draws",
        "deal_ins": "放冲 Deal-ins",
        "liabilities": "包三家 Paid for all",
        "limit_hands": "辣子 Limit hands",
    }

    @cached_property
    def engine(self) -> type[Game[Any]]:
        from chaguan.wenling.game import Wenling

        return Wenling

    @cached_property
    def view(self) -> type[View]:
        from chaguan.wenling.view import WenlingView

        return WenlingView

    @cached_property
    def scorer(self) -> Callable[[object], Bill]:
        from chaguan.wenling.scorer.score import score

        return score

    @cached_property
    def counted(self) -> Callable[[Any], Iterator[tuple[int, str]]]:
        from chaguan.wenling.scoring.counts import counted

        return counted

    @cached_property
    def bots(self) -> Roster:
        from chaguan.bots.wenling.roster import ROSTER

        return ROSTER

    @cached_property
    def aids(self) -> type:
        from chaguan.bots.wenling.aids import WenlingAids

        return WenlingAids

    @cached_property
    def review(self) -> ReviewSpec:
        from chaguan.bots.wenling.review.spec import REVIEW

        return REVIEW

    @cached_property
    def puzzle_finders(self) -> Mapping[Kind, Finder]:
        from chaguan.puzzles.wenling.finders import FINDERS

        return FINDERS

    @cached_property
    def environment(self) -> EnvironmentSpec:
        from chaguan.learn.environments.wenling import ENVIRONMENT

        return ENVIRONMENT

    @cached_property
    def trainer(self) -> Callable[[Run], None]:
        from chaguan.learn.training.wenling.train import train

        return train
