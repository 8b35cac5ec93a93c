"""The rule-based bots."""

from typing import ClassVar

import numpy as np

from chaguan.bots.base import Bot
from chaguan.bots.doudizhu.heuristic.merit import Merits, Style, weigh
from chaguan.bots.doudizhu.heuristic.split import Scratch, new_scratch
from chaguan.bots.doudizhu.heuristic.styles import EASY, NORMAL
from chaguan.core.game import Memory
from chaguan.core.jit import kernel
from chaguan.doudizhu.engine.blanking import memory_of, numbered
from chaguan.doudizhu.engine.driver import state_in
from chaguan.doudizhu.engine.legal import Actions
from chaguan.doudizhu.game import Doudizhu
from chaguan.doudizhu.view import DoudizhuView


class Normal(Bot[DoudizhuView]):
    """A good club player."""

    engine = Doudizhu
    style: ClassVar[Style] = NORMAL

    def merits(self, view: DoudizhuView) -> Merits:
        """The merit of each legal action, in turns saved."""
        merits = np.empty(len(view.legal_actions))
        _weigh(memory_of(view), self.style, numbered(view.legal_actions), merits, new_scratch())
        return merits

    def _decide(self, view: DoudizhuView) -> str:
        return view.legal_actions[self.merits(view).argmax()]


class Easy(Normal):
    """A beginner."""

    style = EASY


class Autopilot(Normal):
    """托管: plays the cards as `Normal` does, and never raises the absent player's stake."""

    def _decide(self, view: DoudizhuView) -> str:
        if view.phase == "play":
            return super()._decide(view)
        return "baodao collect" if view.phase == "baodao" else "pass"


@kernel
def _weigh(
    memory: Memory, style: Style, actions: Actions, merits: Merits, scratch: Scratch
) -> None:
    weigh(state_in(memory), style, actions, merits, scratch)
