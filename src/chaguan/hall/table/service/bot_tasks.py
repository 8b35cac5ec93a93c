"""A table's work for the bot pool: bots' moves and players' aids."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any, TypeVar

from chaguan.core.errors import ChaguanError
from chaguan.core.game import View
from chaguan.hall.common.bot_pool import BotPool, Priority
from chaguan.hall.common.errors import Refusal
from chaguan.hall.table.logic.game_services import ADVISER_LEVEL, GameServices
from chaguan.hall.table.logic.play import BotMove, Play
from chaguan.hall.table.messages.frames import AidsFrame
from chaguan.hall.table.service.inbox import Inbox
from chaguan.hall.table.service.offered_bots import OfferedBots
from chaguan.hall.table.service.viewer import Viewer

T = TypeVar("T")

_MOST_WANTED = 100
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
        self._tasks: set[asyncio.Task[Any]] = set()
        self._aids: dict[int | None, tuple[tuple[View, bool], asyncio.Task[Any]]] = {}

    def start_bot_moves(self, play: Play) -> None:
        for bot_move in play.new_bot_moves():
            self._start(self._decide(bot_move))

    def aid(self, viewer: Viewer, request_id: int | None, advice: bool) -> None:
        """Requests that come during the work share the next answer, so they cost nothing more."""
        if viewer.seat is None:
            raise ChaguanError(Refusal.NOT_SEATED)
        if viewer.shown is None or viewer.shown.seat is None:
            raise ChaguanError(Refusal.NOT_NOW)
        if len(viewer.wanted_aids) >= _MOST_WANTED:
            raise ChaguanError(Refusal.TOO_OFTEN, seconds=1)
        viewer.wanted_aids.append(request_id)
        if len(viewer.wanted_aids) == 1:
            self._start(self._send_aids(viewer, advice))

    def stop(self) -> None:
        for task in self._tasks:
            task.cancel()

    def _start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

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

    async def _send_aids(self, viewer: Viewer, advice: bool) -> None:
        while viewer.wanted_aids and (shown := viewer.shown):
            wanted = viewer.wanted_aids.copy()
            if (aids := await self._aids_of(shown.view, advice)) is None:
                for request_id in wanted:
                    viewer.refuse(request_id, ChaguanError(Refusal.INTERNAL))
            else:
                about = {"serial": shown.serial, "decision": shown.decision, "aids": aids}
                for request_id in wanted:
                    length = shown.history_length
                    viewer.send(AidsFrame(id=request_id, history_length=length, **about))
            del viewer.wanted_aids[: len(wanted)]

    def _aids_of(self, view: View, advice: bool) -> asyncio.Task[Any]:
        """A seat's view is worked on once, however often and on however many sockets it asks."""
        question = view, advice
        if view.seat not in self._aids or self._aids[view.seat][0] != question:
            self._aids[view.seat] = question, self._start(self._compute_aids(view, advice))
        return self._aids[view.seat][1]

    async def _compute_aids(self, view: View, advice: bool) -> Any:
        """None if they failed."""
        effort = self._bot_pool.effort(Priority.AIDS) if advice else 0
        try:
            return await self._bot_pool.run(Priority.AIDS, self._game_services.aids, view, effort)
        except Exception:
            log.exception("aids failed")
            return None
