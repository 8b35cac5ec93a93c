"""Keeping the open pages of one thing up to date. A node reads once for all its viewers."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from typing import Any, Generic, TypeVar

from chaguan.hall.common.sockets import RECONNECT, ClientSocket
from chaguan.hall.presence.service import HallPresence
from chaguan.hall.store.database import Database, StorageFailure

Reading = TypeVar("Reading")


@dataclass(slots=True, eq=False)
class Viewer:
    user_id: str
    socket: ClientSocket
    shown: tuple[str, ...] = field(default=(), init=False)

    def show(self, frames: tuple[str, ...]) -> None:
        """Sends those that differ from the last time."""
        for frame in frames:
            if frame not in self.shown:
                self.socket.send(frame)
        self.shown = frames


class Feed(ABC, Generic[Reading]):
    """It reads again on a notice of its topic, or of one of the users whom it shows."""

    gather_seconds = 0.1  # after each showing, so that a burst of changes costs one more

    def __init__(self, topic: str, database: Database, presence: HallPresence) -> None:
        self.viewers: set[Viewer] = set()
        self._topic = topic
        self._database = database
        self._presence = presence
        self._users: set[str] = set()
        self._must_read = self._must_show = False
        self._joined = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        presence.notices.add(topic, self._read_again)

    def add(self, viewer: Viewer) -> None:
        self.viewers.add(viewer)
        self._joined.set()
        self._read_again()

    def close(self) -> None:
        self._presence.notices.remove(self._topic, self._read_again)
        self._follow(set())
        if self._task:
            self._task.cancel()

    @abstractmethod
    async def _read(self) -> Reading: ...

    @abstractmethod
    def _show(self, reading: Reading, viewers: list[Viewer]) -> None:
        """Show each of these what they may see."""

    def _follow(self, users: set[str]) -> None:
        """When one of these comes or goes, the last reading is shown again."""
        self._presence.notices.replace(self._users, users, self._read_again)
        self._presence.movements.replace(self._users, users, self._show_again)
        self._users = users

    def _read_again(self) -> None:
        self._must_read = True
        self._show_again()

    def _show_again(self) -> None:
        self._must_show = True
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._catch_up())

    async def _catch_up(self) -> None:
        while self._must_show:
            must_read, self._must_read, self._must_show = self._must_read, False, False
            self._joined.clear()
            viewers = list(self.viewers)  # a later one may have joined after this reading
            try:
                if must_read:
                    self._reading = await self._read()
                self._show(self._reading, viewers)
            except StorageFailure:
                self._must_read = True
                for viewer in viewers:
                    viewer.socket.close(RECONNECT)
            with suppress(TimeoutError):
                async with asyncio.timeout(self.gather_seconds):
                    await self._joined.wait()  # a page that has just opened is still blank


class Feeds:
    """One feed for each topic that has a viewer on this node."""

    def __init__(self, new_feed: Callable[[str], Feed[Any]]) -> None:
        self._new_feed = new_feed
        self._feeds: dict[str, Feed[Any]] = {}

    @contextmanager
    def viewing(self, topic: str, viewer: Viewer) -> Iterator[None]:
        if (feed := self._feeds.get(topic)) is None:
            self._feeds[topic] = feed = self._new_feed(topic)
        feed.add(viewer)
        try:
            yield
        finally:
            feed.viewers.remove(viewer)
            if not feed.viewers:
                self._feeds.pop(topic).close()
