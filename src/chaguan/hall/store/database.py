"""Running queries without holding up the event loop."""

import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from typing import Concatenate, ParamSpec, TypeVar

from sqlalchemy import Connection, Engine, text
from sqlalchemy.exc import DataError, IntegrityError, SQLAlchemyError

from chaguan.core.errors import ChaguanError
from chaguan.hall.common.errors import Refusal
from chaguan.hall.common.keys import new_key
from chaguan.hall.store.engines import CONNECTIONS, first_line

P = ParamSpec("P")
T = TypeVar("T")

CHECK_SECONDS = 2
_CHECK_PAUSE = 0.05  # so that a flood of checks leaves the writer free for the tables

log = logging.getLogger(__name__)


class StorageFailure(ChaguanError):
    """The database is down, full or out of reach."""

    def __init__(self) -> None:
        super().__init__(Refusal.STORAGE)


class Database:
    """A query is a plain function of a connection. Each runs as one transaction."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._failing = False
        self._check: asyncio.Task[bool] | None = None
        self._is_sqlite = engine.dialect.name == "sqlite"
        writers = 1 if self._is_sqlite else CONNECTIONS // 2
        self._writers = ThreadPoolExecutor(writers, "writer")
        self._readers = ThreadPoolExecutor(CONNECTIONS // 2, "reader")

    async def read(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        run = partial(self._transact, query, *args, **kwargs)
        return await asyncio.get_running_loop().run_in_executor(self._readers, run)

    async def look_up(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Read a bounded number of rows by key.

        SQLite does so on the event loop: its readers wait for no lock, while a thread would wait
        for the GIL at every row.
        """
        if self._is_sqlite:
            return self._transact(query, *args, **kwargs)
        return await self.read(query, *args, **kwargs)

    async def write(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Returns once the change is on disk. If the query raises, nothing is written."""
        run = partial(self._transact, query, *args, **kwargs)
        found = await asyncio.get_running_loop().run_in_executor(self._writers, run)
        if self._failing:
            log.warning("storage works again")
        self._failing = False
        return found

    async def check(self) -> None:
        """Raise unless a write reaches the disk promptly. Those who ask together share one."""
        if self._check is None or self._check.done():
            self._check = asyncio.create_task(self._can_write())
        done, _ = await asyncio.wait([self._check], timeout=CHECK_SECONDS)
        if not (done and done.pop().result()):
            raise StorageFailure

    async def _can_write(self) -> bool:
        await asyncio.sleep(_CHECK_PAUSE)
        try:
            await self.write(_probe_write)
        except StorageFailure:
            return False
        return True

    def close(self) -> None:
        if self._check:
            self._check.cancel()
        self._writers.shutdown()
        self._readers.shutdown()
        self._engine.dispose()

    def _transact(
        self, query: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        try:
            with self._engine.begin() as connection:
                return query(connection, *args, **kwargs)
        except (IntegrityError, DataError):
            raise  # the fault of this query, not of the database
        except SQLAlchemyError as error:
            if not self._failing:
                log.error("storage is failing", extra={"cause": first_line(error)})
            self._failing = True
            raise StorageFailure from error


def _probe_write(connection: Connection) -> None:
    """Needs the locks and the disk that a move needs, and changes nothing."""
    connection.execute(text("DELETE FROM moves WHERE 1 = 0"))
    own = {"key": new_key()}  # so that no node waits for another's row
    connection.execute(text("INSERT INTO alembic_version VALUES (:key)"), own)
    connection.execute(text("DELETE FROM alembic_version WHERE version_num = :key"), own)
