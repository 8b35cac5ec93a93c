"""Keeping a second hall away from a hall's data. A lock ends when its process does."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from sqlalchemy import Engine, func, select, text

from chaguan.errors import ChaguanError
from chaguan.hall.refusals import HostFault
from chaguan.hall.store.engines import reporting_faults

_ADVISORY_LOCK = 0x6775616E  # any number but the migrations'

# The lock of a machine that has vanished ends within ten seconds.
_WATCH_THE_HOLDER = (
    "SET tcp_keepalives_idle = 4; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3"
)


@contextmanager
def sole_use(folder: Path) -> Iterator[None]:
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / "lock").touch()
    except OSError as error:
        detail = error.strerror or str(error)
        raise ChaguanError(HostFault.DATA_FOLDER, folder=str(folder), detail=detail) from None
    with closing(sqlite3.connect(folder / "lock", timeout=0, isolation_level=None)) as lock:
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            raise ChaguanError(HostFault.FOLDER_IN_USE, folder=str(folder)) from None
        yield


@contextmanager
def use_of_postgresql(engine: Engine, *, as_cluster: bool) -> Iterator[None]:
    """Only the nodes of a cluster may share a database: others would take each other's tables."""
    take = func.pg_try_advisory_lock_shared if as_cluster else func.pg_try_advisory_lock
    with reporting_faults():
        connection = engine.connect().execution_options(isolation_level="AUTOCOMMIT")
    with connection:
        connection.detach()  # so that closing it ends the lock, and the pool keeps its size
        with reporting_faults():
            connection.execute(text(_WATCH_THE_HOLDER))
            if not connection.scalar(select(take(_ADVISORY_LOCK))):
                raise ChaguanError(HostFault.DATABASE_IN_USE)
        yield
