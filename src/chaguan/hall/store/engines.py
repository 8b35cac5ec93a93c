"""Opening SQLite or PostgreSQL so that what is committed survives a crash."""

import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Engine, create_engine, event, make_url
from sqlalchemy.exc import DBAPIError

from chaguan.errors import ChaguanError
from chaguan.extras import needing
from chaguan.hall.refusals import HostFault
from chaguan.hall.settings import Settings
from chaguan.hall.store import migrations

FILE_NAME = "hall.sqlite3"
CONNECTIONS = 8

# A frozen node must not keep a table's row locked against the node that takes over.
_POSTGRESQL_OPTIONS = "-c idle_in_transaction_session_timeout=3s"


def open_engine(settings: Settings) -> Engine:
    """The hall's database, created or brought up to date as needed."""
    if settings.database_url:
        return _migrated(_postgresql(settings.database_url.get_secret_value()))
    return open_file(settings.data / FILE_NAME)


def open_existing(settings: Settings) -> Engine:
    """Like `open_engine`, but a mistaken folder or database gets no new hall."""
    if not settings.database_url:
        return open_file(existing_file(settings.data))
    engine = _postgresql(settings.database_url.get_secret_value())
    with reporting_faults(), engine.connect() as connection:
        is_a_hall = migrations.revision(connection) is not None
    if not is_a_hall:
        engine.dispose()
        raise ChaguanError(HostFault.NO_HALL, place=settings.kept_in)
    return _migrated(engine)


def existing_file(folder: Path) -> Path:
    if not (folder / FILE_NAME).is_file():
        raise ChaguanError(HostFault.NO_HALL, place=str(folder))
    return folder / FILE_NAME


def private(file: Path) -> Path:
    """Create the file, if it is new, for its owner alone: it holds password hashes and cards."""
    if not file.exists():
        file.touch(mode=0o600)
    return file


def open_file(file: Path) -> Engine:
    engine = create_engine(
        URL.create("sqlite", database=str(private(file))),
        pool_size=CONNECTIONS,
        pool_use_lifo=True,  # a connection's page cache is void once another has written
        hide_parameters=True,
        connect_args={"isolation_level": "IMMEDIATE"},
    )
    event.listen(engine, "connect", _make_durable)
    return _migrated(engine)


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
    connection.executescript(
        "PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA foreign_keys = ON"
    )


def _postgresql(url: str) -> Engine:
    with needing("cluster"):
        return create_engine(
            make_url(url).set(drivername="postgresql+psycopg"),
            pool_size=CONNECTIONS,
            pool_pre_ping=True,
            hide_parameters=True,
            connect_args={
                "connect_timeout": 3,
                "tcp_user_timeout": 5000,
                "keepalives_idle": 3,
                "options": _POSTGRESQL_OPTIONS,
            },
        )


def _migrated(engine: Engine) -> Engine:
    # Many rows go as one statement: one round trip, and one wait for the GIL.
    engine.dialect.use_insertmanyvalues_wo_returning = True
    with reporting_faults(), engine.begin() as connection:
        migrations.upgrade(connection)
    return engine
