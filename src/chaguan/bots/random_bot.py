"""The weakest baseline: a bot that picks any legal action."""

from chaguan.core import rng
from chaguan.core.game import View


class RandomBot:
    def __init__(self, seed: int = 0) -> None:
        self._rng = rng.generator(seed)

    def choose(self, view: View) -> str:
        return view.legal_actions[rng.below(self._rng, len(view.legal_actions))]
