"""One query for all who look up the same kind of thing at once, as after a restart."""

import asyncio
from collections.abc import Callable, Collection, Mapping
from typing import Generic, TypeVar

from sqlalchemy import Connection

from chaguan.hall.store.database import Database

K = TypeVar("K")
V = TypeVar("V")

_MOST_KEYS = 200


class SharedReads(Generic[K, V]):
    """Each caller waits for a query that has yet to begin, so no answer is older than its call."""

    def __init__(
        self, database: Database, query: Callable[[Connection, Collection[K]], Mapping[K, V]]
    ) -> None:
        self._database = database
        self._query = query
        self._turn = asyncio.Lock()
        self._keys: set[K] = set()
        self._next: asyncio.Task[Mapping[K, V]] | None = None

    async def find(self, *keys: K) -> dict[K, V]:
        """Those of the keys that have a value, in their order."""
        if self._next is None or len(self._keys) >= _MOST_KEYS:
            self._keys = set()
            self._next = asyncio.create_task(self._read(self._keys))
            # A failure is the callers' to report, and all of them may have gone.
            self._next.add_done_callback(lambda read: read.cancelled() or read.exception())
        self._keys.update(keys)
        found = await asyncio.shield(self._next)
        return {key: found[key] for key in keys if key in found}

    async def _read(self, keys: set[K]) -> Mapping[K, V]:
        async with self._turn:
            if keys is self._keys:
                self._next = None
            return await self._database.look_up(self._query, keys)
