"""Opening SQLite or PostgreSQL so that what is committed survives a crash."""

import os
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import (
    URL,
    Connection,
    Engine,
    MetaData,
    Table,
    create_engine,
    event,
    make_url,
    text,
)
from sqlalchemy.engine.interfaces import DBAPIConnection
from sqlalchemy.exc import DBAPIError

from chaguan.core.errors import ChaguanError
from chaguan.core.extras import needing
from chaguan.hall.common.errors import HostFault
from chaguan.hall.common.settings import Settings
from chaguan.hall.store import migrations

FILE_NAME = "hall.sqlite3"
DRAFT_PREFIX = ".chaguan-"
CONNECTIONS = 8

_SMALLEST_PAGE = 512
_PAGE_BYTES = 1024  # of a new file: a move is a short row, and costs the writing of its whole page
_LOG_PAGES = 10_000  # among so many, a table's page changes often and is copied back only once
_UNLESS_IN_THE_URL = {"connect_timeout": "3", "tcp_user_timeout": "5000", "keepalives_idle": "3"}
_ENCODINGS = ("UTF8", "SQL_ASCII")  # the second stores our UTF-8 as it comes


def open_engine(settings: Settings) -> Engine:
    """The hall's database, created or migrated. `locks.locked_database` locks it first."""
    if settings.database_url:
        return migrated(postgresql(settings))
    return open_file(settings.data / FILE_NAME)


def open_file(file: Path) -> Engine:
    if not file.exists():
        with draft_of(file) as draft:
            migrated(sqlite(draft)).dispose()
            put_in_place(draft, file)
    engine = None if is_emptied(file) else sqlite(file)
    if engine is None or revision_of(engine) is None:
        raise ChaguanError(HostFault.EMPTIED, file=str(file))
    return migrated(engine)


def existing_file(folder: Path) -> Path:
    if not (file := folder / FILE_NAME).is_file():
        raise ChaguanError(HostFault.NO_HALL, place=str(folder))
    if is_emptied(file):
        raise ChaguanError(HostFault.EMPTIED, file=str(file))
    return file


def files_in(folder: Path) -> list[Path]:
    """Those that hold an SQLite hall's data: its file, and the log of its latest changes."""
    return [file for name in (FILE_NAME, f"{FILE_NAME}-wal") if (file := folder / name).exists()]


def tables_in(database: Engine | Connection) -> list[Table]:
    """As they are there, at whatever revision."""
    shape = MetaData()
    shape.reflect(database, only=lambda name, _: name != "alembic_version")
    return shape.sorted_tables


def existing(settings: Settings) -> Engine:
    """The database as it is, of whatever revision. A mistaken place gets no new hall."""
    engine = postgresql(settings) if settings.database_url else sqlite(existing_file(settings.data))
    if revision_of(engine) is None:
        engine.dispose()
        raise ChaguanError(HostFault.NO_HALL, place=settings.kept_in)
    return engine


def is_emptied(file: Path) -> bool:
    """SQLite would take such a file for a new database, and delete the log beside it."""
    return file.stat().st_size < _SMALLEST_PAGE


@contextmanager
def draft_of(file: Path) -> Iterator[Path]:
    """An empty file for its owner alone, as a hall holds password hashes and cards."""
    with TemporaryDirectory(dir=file.resolve().parent, prefix=DRAFT_PREFIX) as folder:
        (draft := Path(folder, FILE_NAME)).touch(mode=0o600)
        yield draft


def put_in_place(draft: Path, file: Path) -> None:
    """In one step, so that a file which is there has once been whole."""
    file = file.resolve()  # a link to another disk stays one
    for suffix in "-wal", "-shm", "-journal":  # of an earlier file, they would damage this one
        Path(f"{file}{suffix}").unlink(missing_ok=True)
    move_durably(draft, file)


def move_durably(draft: Path, file: Path) -> None:
    """Only then may an older copy be deleted, or a power cut could leave neither."""
    with draft.open("r+b") as written:
        os.fsync(written)
    draft.replace(file)
    with suppress(OSError), ExitStack() as opened:  # Windows and some shares cannot sync a folder
        opened.callback(os.close, folder := os.open(file.parent, os.O_RDONLY))
        os.fsync(folder)


def sqlite(file: Path) -> Engine:
    engine = create_engine(
        URL.create("sqlite", database=str(file)),
        pool_size=CONNECTIONS,
        pool_use_lifo=True,  # a connection's page cache is void once another has written
        hide_parameters=True,
        connect_args={"isolation_level": "IMMEDIATE"},
    )
    event.listen(engine, "connect", _make_durable)
    return engine


def postgresql(settings: Settings) -> Engine:
    assert settings.database_url
    url = make_url(settings.database_url.get_secret_value())
    query = {**_UNLESS_IN_THE_URL, **url.query, "client_encoding": "utf8"}
    with needing("cluster"):
        engine = create_engine(
            url.set(drivername="postgresql+psycopg", query=query),
            pool_size=CONNECTIONS,
            pool_pre_ping=True,
            hide_parameters=True,
        )
    event.listen(engine, "connect", _limit_idle_transactions)
    return engine


def revision_of(engine: Engine) -> str | None:
    with reporting_faults(), engine.connect() as connection:
        return migrations.revision(connection)


def migrated(engine: Engine, to: str = migrations.LATEST) -> Engine:
    # Many rows go as one statement: one round trip, and one wait for the GIL.
    engine.dialect.use_insertmanyvalues_wo_returning = True
    with reporting_faults(), engine.begin() as connection:
        if engine.dialect.name == "postgresql":
            connection.execute(text("SET LOCAL idle_in_transaction_session_timeout = 0"))
            if (encoding := connection.scalar(text("SHOW server_encoding"))) not in _ENCODINGS:
                raise ChaguanError(HostFault.ENCODING, encoding=encoding)
        migrations.upgrade(connection, to)
    return engine


def first_line(error: Exception) -> str:
    """The driver's own words, without the statement."""
    return str(getattr(error, "orig", error)).partition("\n")[0]


@contextmanager
def reporting_faults() -> Iterator[None]:
    """For a command, which should end with one line when the database fails."""
    try:
        yield
    except (DBAPIError, sqlite3.Error) as error:
        raise ChaguanError(HostFault.DATABASE, detail=first_line(error)) from None


def _make_durable(connection: sqlite3.Connection, _record: object) -> None:
    # Without fullfsync, macOS leaves a commit in the drive's cache.
    connection.executescript(
        f"PRAGMA page_size = {_PAGE_BYTES};"
        "PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL;"
        f"PRAGMA foreign_keys = ON; PRAGMA wal_autocheckpoint = {_LOG_PAGES}"
    )


def _limit_idle_transactions(connection: DBAPIConnection, _record: object) -> None:
    """A frozen node must not keep a table's row locked against the node that takes over.

    As a start-up option, this would replace those of the URL, and PgBouncer would refuse it.
    """
    connection.cursor().execute("SET idle_in_transaction_session_timeout = '3s'")
    connection.commit()
