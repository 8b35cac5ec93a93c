"""One learner among three bots that decide in Python, hand after hand."""

from typing import Any

from chaguan.bots.loading import AnyBot, Choose, load_bot
from chaguan.core import rng
from chaguan.core.errors import ChaguanError
from chaguan.core.game import Deal, Game
from chaguan.core.registry import new_game
from chaguan.learn.environments.stepping import following_seed
from chaguan.learn.errors import EnvFault

LEARNER = 0
"""Its seat. The deal chooses the dealer and the first to bid, so no seat is favoured."""


def _seed_after(seed: int) -> int:
    generator = rng.generator(seed)
    return int(following_seed(generator[0], generator))


def load_opponent(name: str, bot: AnyBot, seed: int) -> Choose:
    """It is seeded as a batch's compiled ones are, so its choices tell nothing of the shuffle."""
    generator = rng.generator(seed)
    rng.branch(generator, generator[0], 1)
    return load_bot(name, bot, int(generator[0]))


class Solo:
    """Once dealt, a hand that waits for the learner, or is over."""

    game: Game[Any]
    seed: int

    def __init__(self, name: str, rules: object, opponent: Choose, first_seed: int) -> None:
        self._name, self._rules, self._opponent = name, rules, opponent
        self._next_seed = first_seed

    def play(self, action: str) -> None:
        self.game.play(LEARNER, action)
        self._let_opponents_play()

    def deal(self, fixed: Deal | None = None) -> None:
        """A hand that ends before the learner has any decision is passed over."""
        while True:
            seed = self._next_seed if fixed is None else None
            self.game = new_game(self._name, seed, deal=fixed, rules=self._rules)
            self.seed, self._next_seed = self._next_seed, _seed_after(self._next_seed)
            self._let_opponents_play()
            if self.game.waiting:
                return
            fixed = None

    def _let_opponents_play(self) -> None:
        game = self.game
        while game.waiting and (seat := game.waiting[0]) != LEARNER:
            action = self._opponent(game.view(seat))
            try:
                game.play(seat, action)
            except ChaguanError as error:  # not to be taken for the learner's illegal action
                raise ChaguanError(EnvFault.OPPONENT_FAILED, cause=str(error)) from error
