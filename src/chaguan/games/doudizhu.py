"""The parts of Shanghai Dou Dizhu."""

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


class DoudizhuSpec(GameSpec):
    name = "doudizhu"
    counts: ClassVar[Mapping[str, str]] = {
        "wins": "胜局 Wins",
        "landlord_hands": "当地主 As landlord",
        "landlord_wins": "地主胜 Wins as landlord",
    }

    @cached_property
    def engine(self) -> type[Game[Any]]:
        from chaguan.doudizhu.game import Doudizhu

        return Doudizhu

    @cached_property
    def view(self) -> type[View]:
        from chaguan.doudizhu.view import DoudizhuView

        return DoudizhuView

    @cached_property
    def scorer(self) -> Callable[[object], Bill]:
        from chaguan.doudizhu.scorer.score import score

        return score

    @cached_property
    def counted(self) -> Callable[[Any], Iterator[tuple[int, str]]]:
        from chaguan.doudizhu.scoring.counts import counted

        return counted

    @cached_property
    def bots(self) -> Roster:
        from chaguan.bots.doudizhu.roster import ROSTER

        return ROSTER

    @cached_property
    def aids(self) -> type:
        from chaguan.bots.doudizhu.aids import DoudizhuAids

        return DoudizhuAids

    @cached_property
    def review(self) -> ReviewSpec:
        from chaguan.bots.doudizhu.review.spec import REVIEW

        return REVIEW

    @cached_property
    def puzzle_finders(self) -> Mapping[Kind, Finder]:
        from chaguan.puzzles.doudizhu.finders import FINDERS

        return FINDERS

    @cached_property
    def environment(self) -> EnvironmentSpec:
        from chaguan.learn.environments.doudizhu import ENVIRONMENT

        return ENVIRONMENT

    @cached_property
    def trainer(self) -> Callable[[Run], None]:
        from chaguan.learn.training.doudizhu.train import train

        return train
