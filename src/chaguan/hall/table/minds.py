"""A table's thinking, which runs off the event loop: bots' moves and players' aids."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any

from chaguan.errors import ChaguanError
from chaguan.hall.house import House
from chaguan.hall.protocol.frames import AidsFrame
from chaguan.hall.refusals import Refusal
from chaguan.hall.table.inbox import Inbox
from chaguan.hall.table.play import Play, Thought
from chaguan.hall.table.viewer import Viewer
from chaguan.hall.thinkers import Thinkers

_MOST_WANTED = 100

log = logging.getLogger(__name__)


class Minds:
    def __init__(self, house: House, thinkers: Thinkers, inbox: Inbox) -> None:
        self._house = house
        self._thinkers = thinkers
        self._inbox = inbox
        self._tasks: set[asyncio.Task[None]] = set()

    def think_for_bots(self, play: Play) -> None:
        for thought in play.new_thoughts():
            self._start(self._decide(thought))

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

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _decide(self, thought: Thought) -> None:
        view, effort = thought.view, self._thinkers.effort()
        try:
            thought.action = await self._thinkers.live(
                self._house.choose, view, thought.level, effort
            )
        except Exception:
            log.exception("a bot failed; it takes its first legal action")
            thought.action = view.legal_actions[0]
        self._inbox.put(None)

    async def _send_aids(self, viewer: Viewer, advice: bool) -> None:
        while viewer.wanted_aids and (shown := viewer.shown):
            wanted = viewer.wanted_aids.copy()
            effort = self._thinkers.effort() if advice else 0
            try:
                aids = await self._thinkers.live(self._house.aids, shown.view, effort)
            except Exception:
                log.exception("aids failed")
                for request_id in wanted:
                    viewer.refuse(request_id, ChaguanError(Refusal.INTERNAL))
            else:
                about = {"serial": shown.serial, "decision": shown.decision, "aids": aids}
                for request_id in wanted:
                    length = shown.history_length
                    viewer.send(AidsFrame(id=request_id, history_length=length, **about))
            del viewer.wanted_aids[: len(wanted)]
