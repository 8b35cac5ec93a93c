"""Keeping the open pages of one thing up to date. A node reads once for all its viewers."""

import asyncio
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field

from chaguan.hall.common.sockets import RECONNECT, ClientSocket
from chaguan.hall.presence.service import HallPresence
from chaguan.hall.store.database import Database, StorageFailure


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


class Feed(ABC):
    """It is read again when its topic, or any other that it watches, is said to have changed."""

    gather_seconds = 0.1  # after each reading, so that a burst of changes costs one more

    def __init__(self, topic: str, database: Database, presence: HallPresence) -> None:
        self.viewers: set[Viewer] = set()
        self._topic = topic
        self._database = database
        self._presence = presence
        self._watched: set[str] = set()
        self._stale = False
        self._joined = asyncio.Event()
        self._task: asyncio.Task[None] | None = None
        self._watch({topic})

    def add(self, viewer: Viewer) -> None:
        self.viewers.add(viewer)
        self._joined.set()
        self._refresh()

    def close(self) -> None:
        self._watch(set())
        if self._task:
            self._task.cancel()

    @abstractmethod
    async def _publish(self, viewers: list[Viewer]) -> None:
        """Read, and show each of these what they may see."""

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
                await self._publish(viewers)
            except StorageFailure:
                for viewer in viewers:
                    viewer.socket.close(RECONNECT)
            with suppress(TimeoutError):
                async with asyncio.timeout(self.gather_seconds):
                    await self._joined.wait()  # a page that has just opened is still blank

    def _watch(self, topics: set[str]) -> None:
        for topic in self._watched - topics:
            self._presence.unwatch(topic, self._refresh)
        for topic in topics - self._watched:
            self._presence.watch(topic, self._refresh)
        self._watched = topics


class Feeds:
    """One feed for each topic that has a viewer on this node."""

    def __init__(self, new_feed: Callable[[str], Feed]) -> None:
        self._new_feed = new_feed
        self._feeds: dict[str, Feed] = {}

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
