"""A bot as the arena plays it: whatever goes wrong in a move is told under its name."""

import traceback
from collections.abc import Callable

from chaguan.bots.arena.errors import ArenaFault
from chaguan.bots.loading import AnyBot, load_bot
from chaguan.core.errors import ChaguanError, IllegalAction
from chaguan.core.game import Game, View

Entrant = Callable[[Game[View], int], None]
"""Makes this seat's move in this game."""


def name_of(bot: AnyBot) -> str:
    return bot if isinstance(bot, str) else getattr(bot, "__name__", type(bot).__name__)


def load_entrant(game: str, bot: AnyBot, seed: int) -> Entrant:
    choose = load_bot(game, bot, seed)

    def move(hand: Game[View], seat: int) -> None:
        try:
            hand.play(seat, choose(hand.view(seat)))
        except (Exception, SystemExit) as error:  # a user's bot may raise anything
            cause = f"{type(error).__name__}: {error}"
            if not isinstance(error, IllegalAction):
                place = traceback.extract_tb(error.__traceback__)[-1]
                cause += f" at {place.filename}:{place.lineno}"
            raise ChaguanError(ArenaFault.BOT_FAILED, name=name_of(bot), cause=cause) from error

    return move
