"""Keeping a second hall away from a hall's data. A lock ends when its process does."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine, func, select, text

from chaguan.core.errors import ChaguanError
from chaguan.hall.common.errors import HostFault
from chaguan.hall.common.settings import Settings
from chaguan.hall.store import engines, migrations
from chaguan.hall.store.engines import reporting_faults

# PostgreSQL's advisory locks. Any numbers would do, as long as every version takes the same.
_RUNNING, _STARTING = 0x6775616E, 0x636861

# The lock of a machine that has vanished ends within ten seconds.
_WATCH_THE_HOLDER = (
    "SET tcp_keepalives_idle = 4; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3"
)


@contextmanager
def locked_database(settings: Settings) -> Iterator[Engine]:
    """The hall's database: first locked, and only then created or brought up to date."""
    with ExitStack() as held:
        if settings.database_url:
            engine = engines.postgresql(settings)
            held.callback(engine.dispose)
            with reporting_faults():
                session = engine.connect().execution_options(isolation_level="AUTOCOMMIT")
                held.enter_context(session).detach()  # so that closing it ends its locks
                _lock_and_migrate(session, as_cluster=bool(settings.redis_url))
        else:
            held.enter_context(locked_folder(settings.data))
            engine = engines.open_engine(settings)
            held.callback(engine.dispose)
        yield engine


@contextmanager
def admin_transaction(settings: Settings) -> Iterator[Connection]:
    """A transaction in a hall that may be running, and then is not migrated under its feet."""
    with ExitStack() as held:
        engine = engines.existing(settings)
        held.callback(engine.dispose)
        if engines.revision_of(engine) != migrations.LATEST:
            engine = held.enter_context(locked_database(settings))
        with reporting_faults(), engine.begin() as connection:
            yield connection


@contextmanager
def locked_folder(folder: Path) -> Iterator[None]:
    file = folder / "lock"
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        file.touch()
        os.truncate(file, 0)  # it is always empty, unless it has been damaged
    except OSError as error:
        detail = error.strerror or str(error)
        raise ChaguanError(HostFault.DATA_FOLDER, folder=str(folder), detail=detail) from None
    with closing(sqlite3.connect(file, timeout=0, isolation_level=None)) as lock:
        try:
            lock.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
        except sqlite3.OperationalError:
            raise ChaguanError(HostFault.FOLDER_IN_USE, folder=str(folder)) from None
        yield


def _lock_and_migrate(session: Connection, *, as_cluster: bool) -> None:
    """Only the nodes of a cluster share a database, and only while it needs no migration."""
    session.execute(text(_WATCH_THE_HOLDER))
    session.execute(select(func.pg_advisory_lock(_STARTING)))  # nodes start one after another
    if not session.scalar(select(func.pg_try_advisory_lock(_RUNNING))):
        if not (as_cluster and session.scalar(select(func.pg_try_advisory_lock_shared(_RUNNING)))):
            raise ChaguanError(HostFault.DATABASE_IN_USE)
        if (migrations.revision(session) or "") < migrations.LATEST:
            raise ChaguanError(HostFault.OLDER_NODES)
    elif as_cluster:
        session.execute(select(func.pg_advisory_lock_shared(_RUNNING)))
        session.execute(select(func.pg_advisory_unlock(_RUNNING)))
    engines.migrated(session.engine)
    session.execute(select(func.pg_advisory_unlock(_STARTING)))
