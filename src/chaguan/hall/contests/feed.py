"""What a contest's open pages are sent."""

from collections.abc import Iterable

from chaguan.core.errors import ChaguanError
from chaguan.hall.common.messages import Outbound, Problem
from chaguan.hall.common.sockets import FINAL
from chaguan.hall.contests import views
from chaguan.hall.contests.changes import frames_between
from chaguan.hall.contests.errors import ContestRefusal
from chaguan.hall.presence.feed import Feed, Viewer
from chaguan.hall.table.messages.frames import Closed


class ContestFeed(Feed[views.Reading | ChaguanError]):
    gather_seconds = 0.5  # every hand at every table changes the standings for every viewer
    _last: views.Reading | None = None
    _up_to_date: frozenset[Viewer] = frozenset()  # those who were shown it

    async def _read(self) -> views.Reading | ChaguanError:
        try:
            return await self._database.read(views.read, self._topic)
        except ChaguanError as error:
            if error.reason is not ContestRefusal.NO_SUCH_CONTEST:
                raise
            return error

    def _show(self, reading: views.Reading | ChaguanError, viewers: list[Viewer]) -> None:
        if isinstance(reading, ChaguanError):
            for viewer in viewers:
                viewer.socket.send(Closed(problem=Problem.of(reading)).model_dump_json())
                viewer.socket.close(FINAL)
            return
        whole = reading.contest, *reading.rounds, reading.standings
        first = [] if self._up_to_date.issuperset(viewers) else _written(whole)
        changes = _written(frames_between(self._last, reading)) if self._last else []
        for viewer in viewers:
            for frame in changes if viewer in self._up_to_date else first:
                viewer.socket.send(frame)
            viewer.show((views.you(reading.stored, viewer.user_id).model_dump_json(),))
        self._last, self._up_to_date = reading, frozenset(viewers)


def _written(frames: Iterable[Outbound]) -> list[str]:
    return [frame.model_dump_json() for frame in frames]
