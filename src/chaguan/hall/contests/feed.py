"""What a contest's open pages are sent."""

from chaguan.core.errors import ChaguanError
from chaguan.hall.common.messages import Problem
from chaguan.hall.common.sockets import FINAL
from chaguan.hall.contests import views
from chaguan.hall.contests.errors import ContestRefusal
from chaguan.hall.presence.feed import Feed, Viewer
from chaguan.hall.table.messages.frames import Closed


class ContestFeed(Feed[views.Reading | ChaguanError]):
    gather_seconds = 0.5  # every hand at every table changes the standings for every viewer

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
        frames = reading.contest, *reading.rounds, reading.standings
        shared = tuple(frame.model_dump_json() for frame in frames)
        for viewer in viewers:
            viewer.show((*shared, views.you(reading.stored, viewer.user_id).model_dump_json()))
