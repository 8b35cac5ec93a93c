"""Players' hints and counters. Plain ones take microseconds, so only the expert's need a thread."""

import asyncio
import logging
from typing import Any

from chaguan.bots import roster
from chaguan.bots.base import Roster
from chaguan.core.errors import ChaguanError
from chaguan.core.game import View
from chaguan.hall.common.bot_pool import BotPool, Priority
from chaguan.hall.common.errors import Refusal
from chaguan.hall.table.logic.game_services import GameServices
from chaguan.hall.table.messages.frames import AidsFrame
from chaguan.hall.table.models import TableState
from chaguan.hall.table.service.viewer import Shown, Viewer

log = logging.getLogger(__name__)


def plain_aids(bots: Roster, view: View) -> Any:
    """None if they failed, which must not stop a table."""
    try:
        return bots.aids(view, None)
    except Exception:
        log.exception("aids failed")
        return None


class AidRequests:
    def __init__(self, game_services: GameServices, bot_pool: BotPool) -> None:
        self._game_services = game_services
        self._bot_pool = bot_pool
        self._advice: dict[int, tuple[View, asyncio.Task[Any]]] = {}

    def answer(self, viewer: Viewer, request_id: int | None, state: TableState) -> None:
        shown = viewer.shown
        if not state.allows_aids:
            raise ChaguanError(Refusal.NO_AIDS)
        if viewer.seat is None:
            raise ChaguanError(Refusal.NOT_SEATED)
        if shown is None or shown.seat is None:
            raise ChaguanError(Refusal.NOT_NOW)
        if len(shown.view.legal_actions) < 2 or not state.gives_advice():
            aids = shown.aids or plain_aids(roster(state.options.game), shown.view)
            _reply(viewer, request_id, shown, aids)
            return

        def pass_on(advice: asyncio.Task[Any]) -> None:
            if not advice.cancelled():
                _reply(viewer, request_id, shown, advice.result())

        self._advice_on(shown.seat, shown.view).add_done_callback(pass_on)

    def stop(self) -> None:
        for _, task in self._advice.values():
            task.cancel()

    def _advice_on(self, seat: int, view: View) -> asyncio.Task[Any]:
        """A seat's view is worked on once, however often and on however many sockets it asks."""
        if seat not in self._advice or self._advice[seat][0] != view:
            self._advice[seat] = view, asyncio.create_task(self._ask_the_expert(view))
        return self._advice[seat][1]

    async def _ask_the_expert(self, view: View) -> Any:
        effort = self._bot_pool.effort(Priority.AIDS)
        try:
            return await self._bot_pool.run(Priority.AIDS, self._game_services.aids, view, effort)
        except Exception:
            log.exception("aids failed")
            return None


def _reply(viewer: Viewer, request_id: int | None, shown: Shown, aids: Any) -> None:
    if aids is None:
        viewer.refuse(request_id, ChaguanError(Refusal.INTERNAL))
        return
    frame = AidsFrame(
        id=request_id,
        serial=shown.serial,
        history_length=shown.history_length,
        decision=shown.decision,
        aids=aids,
    )
    viewer.send(frame)
