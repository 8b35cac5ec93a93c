"""The thinking of a table's bots."""

import asyncio
import logging

from chaguan.hall.common.bot_pool import BotPool, Priority
from chaguan.hall.table.logic.game_services import ADVISER_LEVEL, GameServices
from chaguan.hall.table.logic.play import BotMove, Play
from chaguan.hall.table.service.inbox import Inbox
from chaguan.hall.table.service.offered_bots import OfferedBots

_EXPERTS_POLL = 0.1  # seconds

log = logging.getLogger(__name__)


class BotTasks:
    def __init__(
        self,
        game_services: GameServices,
        bot_pool: BotPool,
        offered_bots: OfferedBots,
        inbox: Inbox,
    ) -> None:
        self._game_services = game_services
        self._bot_pool = bot_pool
        self._offered_bots = offered_bots
        self._inbox = inbox
        self._tasks: set[asyncio.Task[None]] = set()

    def start_bot_moves(self, play: Play) -> None:
        for bot_move in play.new_bot_moves():
            self._tasks.add(task := asyncio.create_task(self._decide(bot_move)))
            task.add_done_callback(self._tasks.discard)

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()

    async def _decide(self, bot_move: BotMove) -> None:
        while bot_move.level == ADVISER_LEVEL and not self._game_services.experts_are_ready:
            await asyncio.sleep(_EXPERTS_POLL)
        view, effort = bot_move.view, self._bot_pool.effort(Priority.MOVE)
        try:
            answer = await self._offered_bots.choose(view, bot_move.level)
            bot_move.action = answer or await self._bot_pool.run(
                Priority.MOVE, self._game_services.choose, view, bot_move.level, effort
            )
        except Exception:
            log.exception("a bot failed; it takes its first legal action")
            bot_move.action = view.legal_actions[0]
        self._inbox.put(None)
