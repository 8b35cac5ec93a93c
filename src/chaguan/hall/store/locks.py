"""Keeping a second hall away from a hall's data. A lock ends when its process does."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager, suppress
from pathlib import Path

from sqlalchemy import Connection, Engine, func, select, text
from sqlalchemy.exc import DBAPIError

from chaguan.core.errors import ChaguanError
from chaguan.hall.common.errors import HostFault
from chaguan.hall.common.settings import Settings
from chaguan.hall.store import engines, migrations
from chaguan.hall.store.backup_folder import Kind, add_backup
from chaguan.hall.store.engines import reporting_faults
from chaguan.terminal import say, worded
from chaguan.terminal.notices import Notice

# PostgreSQL's advisory locks. Any numbers would do, as long as every version takes the same.
_RUNNING, _STARTING, _BACKING_UP = 0x6775616E, 0x636861, 0x6261636B

# The lock of a machine that has vanished ends within ten seconds.
_WATCH_THE_HOLDER = (
    "SET tcp_keepalives_idle = 4; SET tcp_keepalives_interval = 2; SET tcp_keepalives_count = 3"
)


@contextmanager
def locked_database(settings: Settings) -> Iterator[Engine]:
    """The hall's database: first locked, and only then created, or backed up and migrated."""
    with ExitStack() as held:
        if settings.database_url:
            engine = engines.postgresql(settings)
            held.callback(engine.dispose)
            with reporting_faults():
                session = engine.connect().execution_options(isolation_level="AUTOCOMMIT")
                held.enter_context(session).detach()  # so that closing it ends its locks
                _lock_and_migrate(session, settings)
        else:
            held.enter_context(locked_folder(settings.data))
            _back_up_if_older(settings, _revision_in(settings.data))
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


class BackupLock:
    """One node of a cluster holds it for as long as it runs, and makes the backups."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self._session: Connection | None = None

    def try_to_hold(self) -> bool:
        if self._engine.dialect.name == "sqlite":
            return True
        if self._session:
            with suppress(DBAPIError):  # PostgreSQL has restarted, which ends every lock
                return bool(self._session.scalar(select(1)))
            self.release()
        with reporting_faults(), ExitStack() as held:
            session = held.enter_context(self._engine.connect())
            session.execution_options(isolation_level="AUTOCOMMIT")
            if session.scalar(select(func.pg_try_advisory_lock(_BACKING_UP))):
                session.detach()  # so that closing it ends the lock
                session.execute(text(_WATCH_THE_HOLDER))
                self._session = session
                held.pop_all()
        return self._session is not None

    def release(self) -> None:
        if self._session:
            self._session.close()
        self._session = None


def _revision_in(folder: Path) -> str | None:
    file = folder / engines.FILE_NAME
    if not file.exists() or engines.is_emptied(file):
        return None
    with ExitStack() as held:
        held.callback((engine := engines.sqlite(file)).dispose)
        return engines.revision_of(engine)


def _back_up_if_older(settings: Settings, revision: str | None) -> None:
    if not settings.backups or revision is None or revision >= migrations.LATEST:
        return
    try:
        file = str(add_backup(settings, Kind.UPGRADE))
    except ChaguanError as error:
        if error.reason is not HostFault.DAMAGED_ROWS:  # that one holds all there is to hold
            cause = worded(error.reason, **error.arguments)
            raise ChaguanError(HostFault.NOT_UPGRADED, cause=cause) from None
        file = str(error.arguments["file"])
    say(Notice.BEFORE_UPGRADE, file=file)


def _lock_and_migrate(session: Connection, settings: Settings) -> None:
    """Only the nodes of a cluster share a database, and only while it needs no migration."""
    as_cluster = bool(settings.redis_url)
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
    _back_up_if_older(settings, migrations.revision(session))
    engines.migrated(session.engine)
    session.execute(select(func.pg_advisory_unlock(_STARTING)))
