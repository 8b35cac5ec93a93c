"""One learner among three bots that decide in Python, hand after hand."""

from typing import Any

from chaguan.bots.loading import Choose
from chaguan.core import rng
from chaguan.core.errors import ChaguanError
from chaguan.core.game import Game
from chaguan.core.registry import new_game
from chaguan.learn.environments.stepping import following_seed
from chaguan.learn.errors import EnvFault

LEARNER = 0
"""Its seat. The deal chooses the dealer and the first to bid, so no seat is favoured."""


class Solo:
    """A hand that waits for the learner, or is over."""

    game: Game[Any]

    def __init__(self, name: str, rules: object, opponent: Choose, seed: int) -> None:
        self._name, self._rules, self._opponent = name, rules, opponent
        self.seed = seed
        self._deal()

    def play(self, action: str) -> None:
        self.game.play(LEARNER, action)
        self._let_opponents_play()

    def deal_next(self) -> None:
        self._skip_seed()
        self._deal()

    def _deal(self) -> None:
        """A hand that ends before the learner has any decision is passed over."""
        while True:
            self.game = new_game(self._name, self.seed, rules=self._rules)
            self._let_opponents_play()
            if self.game.waiting:
                return
            self._skip_seed()

    def _skip_seed(self) -> None:
        generator = rng.generator(self.seed)
        self.seed = int(following_seed(generator[0], generator))

    def _let_opponents_play(self) -> None:
        game = self.game
        while game.waiting and (seat := game.waiting[0]) != LEARNER:
            action = self._opponent(game.view(seat))
            try:
                game.play(seat, action)
            except ChaguanError as error:  # not to be taken for the learner's illegal action
                raise ChaguanError(EnvFault.OPPONENT_FAILED, cause=str(error)) from error
