"""What a table needs from outside itself: the shuffle, the bots and the timing."""

import copy
import secrets
import time
from collections.abc import Collection
from functools import cache
from typing import Any

from chaguan.bots import Adviser, Bot, roster
from chaguan.core.fairness import Fairness
from chaguan.core.game import Game, Opening, View
from chaguan.hall.common.offers import Offer
from chaguan.hall.table.logic.seating import STAND_IN_LEVEL
from chaguan.hall.table.logic.timing import Timing

ADVISER_LEVEL = "expert"


class GameServices:
    """Tests hand the hall a rigged subclass. No setting or request can choose one."""

    timing = Timing()
    bots_seed = secrets.randbits(63)
    experts_are_ready = False
    """False while they are being compiled, just after the first start. Their seats then wait."""
    offers: tuple[Offer, ...] = ()

    def deal(self, game: type[Game[Any]], fairness: Fairness, opening: Opening) -> dict[str, Any]:
        return fairness.deal(game, opening)

    def wall_time(self) -> float:
        """Seconds since 1970. A table's own clock starts afresh with each process."""
        return time.time()

    def levels(self, game: str) -> Collection[str]:
        """Those that a player can choose: the built-in ones, and then the host's own."""
        return [*roster(game).levels, *(each.level for each in self.offers if each.game == game)]

    def choose(self, view: View, level: str | None, effort: float) -> str:
        """The action of the bot of this level, or with no level of the autopilot.

        The stand-in plays for a host's own bot, which may have failed or be offered no longer.
        """
        if level is not None and level not in roster(view.game).levels:
            level = STAND_IN_LEVEL
        if level == ADVISER_LEVEL:
            return self._expert(view.game, effort).choose(view)
        return _bot(view.game, level, self.bots_seed).choose(view)

    def aids(self, view: View, effort: float) -> Any:
        """A seat's hints and counters. With any effort to spend, the expert ranks the hints."""
        advised = effort and self.experts_are_ready and ADVISER_LEVEL in self.levels(view.game)
        return roster(view.game).aids(view, self._expert(view.game, effort) if advised else None)

    def _expert(self, game: str, effort: float) -> Adviser[Any]:
        expert = copy.copy(_bot(game, ADVISER_LEVEL, self.bots_seed))
        assert isinstance(expert, Adviser)
        expert.effort *= effort
        return expert


@cache
def _bot(game: str, level: str | None, seed: int) -> Bot[Any]:
    bots = roster(game)
    return (bots.autopilot if level is None else bots.levels[level])(seed)
