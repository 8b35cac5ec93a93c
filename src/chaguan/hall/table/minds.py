"""A table's thinking, which runs off the event loop: bots' moves and players' aids."""

import asyncio
import logging
from collections.abc import Coroutine
from typing import Any, TypeVar

from chaguan.core.errors import ChaguanError
from chaguan.core.game import View
from chaguan.hall.house import ADVISER_LEVEL, House
from chaguan.hall.protocol.frames import AidsFrame
from chaguan.hall.refusals import Refusal
from chaguan.hall.table.inbox import Inbox
from chaguan.hall.table.play import Play, Thought
from chaguan.hall.table.viewer import Viewer
from chaguan.hall.thinkers import Priority, Thinkers

T = TypeVar("T")

_MOST_WANTED = 100
_EXPERTS_POLL = 0.1  # seconds

log = logging.getLogger(__name__)


class Minds:
    def __init__(self, house: House, thinkers: Thinkers, inbox: Inbox) -> None:
        self._house = house
        self._thinkers = thinkers
        self._inbox = inbox
        self._tasks: set[asyncio.Task[Any]] = set()
        self._aids: dict[int | None, tuple[tuple[View, bool], asyncio.Task[Any]]] = {}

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

    def _start(self, work: Coroutine[Any, Any, T]) -> asyncio.Task[T]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task

    async def _decide(self, thought: Thought) -> None:
        while thought.level == ADVISER_LEVEL and not self._house.experts_are_ready:
            await asyncio.sleep(_EXPERTS_POLL)
        view, effort = thought.view, self._thinkers.effort(Priority.MOVE)
        try:
            thought.action = await self._thinkers.live(
                Priority.MOVE, self._house.choose, view, thought.level, effort
            )
        except Exception:
            log.exception("a bot failed; it takes its first legal action")
            thought.action = view.legal_actions[0]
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
        effort = self._thinkers.effort(Priority.AIDS) if advice else 0
        try:
            return await self._thinkers.live(Priority.AIDS, self._house.aids, view, effort)
        except Exception:
            log.exception("aids failed")
            return None
