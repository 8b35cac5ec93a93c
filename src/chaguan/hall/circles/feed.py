"""What a circle's open pages are sent."""

from dataclasses import dataclass, field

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
from chaguan.hall.common.messages import Problem
from chaguan.hall.common.sockets import FINAL
from chaguan.hall.presence.feed import Feed, Viewer
from chaguan.hall.table.messages.frames import Closed
from chaguan.hall.table.messages.options import TableSummary


@dataclass(frozen=True, slots=True)
class _Reading:
    circle: StoredCircle
    people: list[StoredMember]
    tables: str
    by_role: dict[Role | None, str] = field(default_factory=dict)

    def frame_for(self, role: Role | None) -> str:
        if role not in self.by_role:
            self.by_role[role] = self._describe(role).model_dump_json()
        return self.by_role[role]

    def _describe(self, role: Role | None) -> CircleFrame | PendingFrame | Closed:
        if role == "pending":
            return PendingFrame(name=self.circle.name)
        if role not in MEMBERS:
            return Closed(problem=Problem.of(ChaguanError(queries.why_outside(role))))
        listed = [each for each in self.people if role in MANAGERS or each.role in MEMBERS]
        members = tuple(map(CircleMember.from_stored, listed))
        return CircleFrame(circle=Circle.from_stored(self.circle), role=role, members=members)


class CircleFeed(Feed[_Reading]):
    """It follows the circle, and each of its people."""

    async def _read(self) -> _Reading:
        reading = await self._database.look_up(_read, self._topic)
        self._follow({person.id for person in reading.people})
        return reading

    def _show(self, reading: _Reading, viewers: list[Viewer]) -> None:
        roles = {person.id: person.role for person in reading.people}
        users = [user for user, role in roles.items() if role in MEMBERS and user in self._presence]
        for_members = reading.tables, HereFrame(users=tuple(users)).model_dump_json()
        for viewer in viewers:
            role = roles.get(viewer.user_id)
            viewer.show((*(for_members if role in MEMBERS else ()), reading.frame_for(role)))
            if role in (None, "removed"):
                viewer.socket.close(FINAL)


def _read(connection: Connection, circle_id: str) -> _Reading:
    circle = queries.by_id(connection, circle_id)
    assert circle  # a viewer has had a role in it, and no circle is ever deleted
    tables = tuple(
        CircleTable(**dict(TableSummary.from_stored(table)), users=tuple(sorted(users)))
        for table, users in standing.with_users(connection, circle_id)
    )
    people = queries.people(connection, circle_id)
    return _Reading(circle, people, TablesFrame(tables=tables).model_dump_json())
