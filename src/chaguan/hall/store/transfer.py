"""Moving a whole hall: into a backup, out of one, and from SQLite to PostgreSQL.

A backup is an SQLite file, whichever database it came from.
"""

import pkgutil
import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import Connection, Engine, Table, insert, select, text

from chaguan.errors import ChaguanError
from chaguan.hall import store
from chaguan.hall.refusals import HostFault
from chaguan.hall.settings import Settings
from chaguan.hall.store.engines import (
    FILE_NAME,
    existing_file,
    open_engine,
    open_existing,
    open_file,
    private,
    reporting_faults,
)
from chaguan.hall.store.locks import sole_use
from chaguan.hall.store.schema import metadata

_ROWS_AT_ONCE = 2000


def all_tables() -> list[Table]:
    """Of every module of the store, each after those that it refers to."""
    for module in pkgutil.iter_modules(store.__path__):
        import_module(f"{store.__name__}.{module.name}")
    return metadata.sorted_tables


def back_up(settings: Settings, file: Path) -> None:
    """Write the hall as it is at one moment, while it runs. The file appears only when whole."""
    if file.exists():
        raise ChaguanError(HostFault.EXISTS, file=str(file))
    file.parent.mkdir(parents=True, exist_ok=True)
    with _draft_of(file) as draft:
        if settings.database_url:
            _copy_rows(open_existing(settings), open_file(draft), str(file))
        else:
            _copy_file(existing_file(settings.data), draft)
        draft.replace(file)


def restore(file: Path, settings: Settings) -> None:
    """Fill an empty hall from a backup, which is left as it is."""
    with ExitStack() as held:
        if not settings.database_url:
            held.enter_context(sole_use(settings.data))
        draft = Path(held.enter_context(TemporaryDirectory())) / FILE_NAME
        _require_sound(file)
        _copy_file(file, draft)
        if settings.database_url:
            _copy_rows(open_file(draft), open_engine(settings), settings.kept_in)
        else:
            _copy_pages(draft, settings.data / FILE_NAME)


def copy_to_postgresql(settings: Settings) -> None:
    """The hall must be stopped, or what it played from now on would be left behind."""
    file = existing_file(settings.data)
    with sole_use(settings.data):
        _copy_rows(open_file(file), open_engine(settings), settings.kept_in)


@contextmanager
def _draft_of(file: Path) -> Iterator[Path]:
    with TemporaryDirectory(dir=file.parent, prefix=".chaguan-") as folder:
        yield Path(folder) / FILE_NAME


def _read_only(file: Path) -> closing[sqlite3.Connection]:
    return closing(sqlite3.connect(f"{file.resolve().as_uri()}?mode=ro", uri=True))


def _require_sound(file: Path) -> None:
    try:
        with _read_only(file) as source:
            source.execute("SELECT version_num FROM alembic_version, hands LIMIT 1")
            sound = source.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
            sound = sound and not source.execute("PRAGMA foreign_key_check").fetchone()
    except sqlite3.Error:
        sound = False
    if not sound:
        raise ChaguanError(HostFault.NOT_A_BACKUP, file=str(file))


def _copy_file(file: Path, copy: Path) -> None:
    with (
        reporting_faults(),
        _read_only(file) as source,
        closing(sqlite3.connect(private(copy))) as target,
    ):
        source.backup(target)
        target.execute("PRAGMA journal_mode = DELETE")  # one file, readable anywhere


def _copy_pages(source: Path, target: Path) -> None:
    """All or nothing, like `_copy_rows`, but with no index to build again."""
    _file_holds_rows(source)  # which migrates it, and fails if it lacks a table
    if target.exists() and _file_holds_rows(target):
        raise ChaguanError(HostFault.NOT_EMPTY, place=str(target.parent))
    _copy_file(source, target)


def _file_holds_rows(file: Path) -> bool:
    engine = open_file(file)
    try:
        with reporting_faults(), engine.connect() as connection:
            return _holds_rows(connection)
    finally:
        engine.dispose()


def _holds_rows(connection: Connection) -> bool:
    firsts = [connection.execute(select(table).limit(1)).first() for table in all_tables()]
    return any(firsts)


def _copy_rows(source: Engine, target: Engine, target_name: str) -> None:
    """All or nothing."""
    try:
        with reporting_faults(), _patient(source) as reading, _patient(target) as writing:
            if _holds_rows(writing):
                raise ChaguanError(HostFault.NOT_EMPTY, place=target_name)
            for table in all_tables():
                rows = reading.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
                for some in rows.mappings().partitions():
                    writing.execute(insert(table), [dict(row) for row in some])
    finally:
        source.dispose()
        target.dispose()


@contextmanager
def _patient(engine: Engine) -> Iterator[Connection]:
    """A transaction that sees one moment, and may take as long as it needs."""
    with engine.begin() as connection:
        if engine.dialect.name == "postgresql":
            connection.execute(text("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"))
            connection.execute(text("SET LOCAL idle_in_transaction_session_timeout = 0"))
        yield connection
