"""What a circle's open pages are sent."""

from dataclasses import dataclass

from sqlalchemy import Connection

from chaguan.core.errors import ChaguanError
from chaguan.hall.circles import queries, standing
from chaguan.hall.circles.messages import (
    Circle,
    CircleFrame,
    CircleMember,
    CircleTable,
    HereFrame,
    PendingFrame,
    TablesFrame,
)
from chaguan.hall.circles.models import MANAGERS, MEMBERS, Role, StoredCircle, StoredMember
from chaguan.hall.common.messages import Outbound, Problem
from chaguan.hall.common.sockets import FINAL
from chaguan.hall.presence.feed import Feed, Viewer
from chaguan.hall.table.messages.frames import Closed
from chaguan.hall.table.messages.options import TableSummary


@dataclass(frozen=True, slots=True)
class _Reading:
    circle: StoredCircle
    people: list[StoredMember]
    tables: TablesFrame


class CircleFeed(Feed):
    """It follows the circle, and each of its people."""

    async def _publish(self, viewers: list[Viewer]) -> None:
        reading = await self._database.read(_read, self._topic)
        self._watch({self._topic} | {person.id for person in reading.people})
        roles = {person.id: person.role for person in reading.people}
        texts: dict[Role | None, tuple[str, ...]] = {}
        for viewer in viewers:
            if (role := roles.get(viewer.user_id)) not in texts:
                texts[role] = tuple(each.model_dump_json() for each in self._frames(reading, role))
            viewer.show(texts[role])
            if role in (None, "removed"):
                viewer.socket.close(FINAL)

    def _frames(self, reading: _Reading, role: Role | None) -> list[Outbound]:
        if role == "pending":
            return [PendingFrame(name=reading.circle.name)]
        if role not in MEMBERS:
            return [Closed(problem=Problem.of(ChaguanError(queries.why_outside(role))))]
        inside = [person for person in reading.people if person.role in MEMBERS]
        listed = map(CircleMember.from_stored, reading.people if role in MANAGERS else inside)
        return [
            reading.tables,
            HereFrame(users=tuple(person.id for person in inside if person.id in self._presence)),
            CircleFrame(
                circle=Circle.from_stored(reading.circle), role=role, members=tuple(listed)
            ),
        ]


def _read(connection: Connection, circle_id: str) -> _Reading:
    circle = queries.by_id(connection, circle_id)
    assert circle  # a viewer has had a role in it, and no circle is ever deleted
    tables = tuple(
        CircleTable(**dict(TableSummary.from_stored(table)), users=tuple(sorted(users)))
        for table, users in standing.with_users(connection, circle_id)
    )
    return _Reading(circle, queries.people(connection, circle_id), TablesFrame(tables=tables))
