"""Keeping a circle's open pages up to date. A node reads once for all its viewers of a circle."""

import asyncio
from contextlib import suppress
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
from chaguan.hall.common.messages import Outbound, Problem
from chaguan.hall.common.sockets import FINAL, RECONNECT, ClientSocket
from chaguan.hall.presence.service import HallPresence
from chaguan.hall.store.database import Database, StorageFailure
from chaguan.hall.table.messages.frames import Closed
from chaguan.hall.table.messages.options import TableSummary

_GATHER_SECONDS = 0.1  # after each reading, so that a burst of changes costs one more


@dataclass(slots=True, eq=False)
class Viewer:
    user_id: str
    socket: ClientSocket
    shown: tuple[str, ...] = field(default=(), init=False)


@dataclass(frozen=True, slots=True)
class _Reading:
    circle: StoredCircle
    people: list[StoredMember]
    tables: TablesFrame


class Feed:
    """One circle. It is read again when it, or any of its people, is said to have changed."""

    def __init__(self, circle_id: str, database: Database, presence: HallPresence) -> None:
        self.viewers: set[Viewer] = set()
        self._circle_id = circle_id
        self._database = database
        self._presence = presence
        self._watched: set[str] = set()
        self._stale = False
        self._joined = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self._watch({circle_id})

    def add(self, viewer: Viewer) -> None:
        self.viewers.add(viewer)
        self._joined.set()
        self._refresh()

    def close(self) -> None:
        self._watch(set())
        if self._task:
            self._task.cancel()

    def _refresh(self) -> None:
        self._stale = True
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._catch_up())

    async def _catch_up(self) -> None:
        while self._stale:
            self._stale = False
            self._joined.clear()
            viewers = list(self.viewers)  # a later one may have joined after this reading
            try:
                reading = await self._database.read(_read, self._circle_id)
            except StorageFailure:
                for viewer in viewers:
                    viewer.socket.close(RECONNECT)
            else:
                self._watch({self._circle_id} | {person.id for person in reading.people})
                self._publish(reading, viewers)
            with suppress(TimeoutError):
                async with asyncio.timeout(_GATHER_SECONDS):
                    await self._joined.wait()  # a page that has just opened is still blank

    def _watch(self, topics: set[str]) -> None:
        for topic in self._watched - topics:
            self._presence.unwatch(topic, self._refresh)
        for topic in topics - self._watched:
            self._presence.watch(topic, self._refresh)
        self._watched = topics

    def _publish(self, reading: _Reading, viewers: list[Viewer]) -> None:
        roles = {person.id: person.role for person in reading.people}
        texts: dict[Role | None, tuple[str, ...]] = {}
        for viewer in viewers:
            if (role := roles.get(viewer.user_id)) not in texts:
                texts[role] = tuple(each.model_dump_json() for each in self._frames(reading, role))
            for text in texts[role]:
                if text not in viewer.shown:
                    viewer.socket.send(text)
            viewer.shown = texts[role]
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
