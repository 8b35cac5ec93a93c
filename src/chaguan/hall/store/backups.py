"""Writing a backup, checking one, and copying a whole hall.

A backup is an SQLite file, whichever database it came from, at the revision that the hall had.
"""

import sqlite3
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from pathlib import Path

from sqlalchemy import Connection, Engine, Table, delete, insert, select, text

from chaguan.core.errors import ChaguanError
from chaguan.hall.common.errors import HostFault
from chaguan.hall.common.settings import Settings
from chaguan.hall.store import engines, migrations
from chaguan.hall.store.engines import draft_of, reporting_faults
from chaguan.hall.store.schema import JSON_COLUMNS, metadata

_ROWS_AT_ONCE = 2000
_MADE_AT_START = ("links", "properties")  # even in a hall that nobody has been to
_DAMAGE = (sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB)


def back_up(settings: Settings, file: Path) -> None:
    """Write the hall as it is at one moment, while it runs. The file appears only when sound."""
    if file.exists():
        raise ChaguanError(HostFault.EXISTS, file=str(file))
    file.parent.mkdir(parents=True, exist_ok=True)
    with draft_of(file) as draft:
        if settings.database_url:
            _copy_out_of_postgresql(settings, draft)
        else:
            copy_pages(engines.existing_file(settings.data), draft)
        if not is_sound(draft):
            raise ChaguanError(HostFault.DAMAGED, place=settings.kept_in)
        with reporting_faults(), closing(sqlite3.connect(draft)) as backup:
            backup.execute("PRAGMA journal_mode = DELETE")  # one file, readable anywhere
            damaged = _count_damaged_texts(backup)
        engines.put_in_place(draft, file)
    if damaged:  # the rest is still worth keeping
        raise ChaguanError(HostFault.DAMAGED_ROWS, file=str(file), count=damaged)


def copy_pages(file: Path, draft: Path) -> None:
    """A file too damaged to copy leaves the draft empty."""
    with reporting_faults(), closing(sqlite3.connect(draft)) as target:
        try:
            with _read_only(file) as source:
                source.backup(target)
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode not in _DAMAGE:
                raise


@contextmanager
def _read_only(file: Path) -> Iterator[sqlite3.Connection]:
    address = f"{file.resolve().as_uri()}?mode=ro"
    with ExitStack() as opened:
        source = opened.enter_context(closing(sqlite3.connect(address, uri=True)))
        try:
            source.execute("PRAGMA schema_version")
        except sqlite3.OperationalError:
            # In WAL mode even a reader creates files beside the database, which a read-only folder
            # forbids. With no log there, nobody has it open, and the one file holds everything.
            if Path(f"{file.resolve()}-wal").exists():
                raise
            alone = sqlite3.connect(f"{address}&immutable=1", uri=True)
            source = opened.enter_context(closing(alone))
        yield source


def is_sound(draft: Path) -> bool:
    try:
        with closing(sqlite3.connect(draft)) as hall:
            found = hall.execute("SELECT version_num FROM alembic_version").fetchall()
            names = {name for (name,) in hall.execute("SELECT name FROM sqlite_master")}
            is_latest = found == [(migrations.LATEST,)]
            needed = {table.name for table in metadata.sorted_tables} if is_latest else {"hands"}
            return (
                len(found) == 1
                and needed <= names
                and hall.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
                and not hall.execute("PRAGMA foreign_key_check").fetchone()
            )
    except sqlite3.Error:
        return False


def _count_damaged_texts(hall: sqlite3.Connection) -> int:
    """SQLite's own check does not read inside a value, though one may fill whole pages."""
    return sum(
        hall.execute(f"SELECT count(*) FROM {table} WHERE NOT json_valid({column})").fetchone()[0]
        for table in metadata.tables
        for (column,) in hall.execute("SELECT name FROM pragma_table_info(?)", [table]).fetchall()
        if column in JSON_COLUMNS
    )


def _copy_out_of_postgresql(settings: Settings, draft: Path) -> None:
    """Without migrating it: an older version may be running on it, or be wanted back."""
    source = engines.existing(settings)
    if (revision := engines.revision_of(source) or "") > migrations.LATEST:
        raise ChaguanError(HostFault.NEWER_DATABASE)
    target = engines.migrated(engines.sqlite(draft), revision)
    copy_rows(source, target, engines.tables_in(target), str(draft))


def require_empty(connection: Connection, tables: list[Table], place: str) -> None:
    kept = [table for table in tables if table.name not in _MADE_AT_START]
    if any(connection.execute(select(table).limit(1)).first() for table in kept):
        raise ChaguanError(HostFault.NOT_EMPTY, place=place)


def copy_rows(
    source: Engine, target: Engine, tables: list[Table], target_name: str, *, replace: bool = False
) -> None:
    with transaction(source) as reading, transaction(target) as writing:
        for table in reversed(tables):
            if replace or table.name in _MADE_AT_START:
                writing.execute(delete(table))
        require_empty(writing, tables, target_name)
        for table in tables:
            rows = reading.execute(select(table).execution_options(yield_per=_ROWS_AT_ONCE))
            for some in rows.mappings().partitions():
                writing.execute(insert(table), [dict(row) for row in some])


@contextmanager
def transaction(engine: Engine) -> Iterator[Connection]:
    """It sees one moment, may take as long as it needs, and leaves no connection open."""
    try:
        with reporting_faults(), engine.begin() as connection:
            if engine.dialect.name == "postgresql":
                connection.execute(text("SET TRANSACTION ISOLATION LEVEL REPEATABLE READ"))
                connection.execute(text("SET LOCAL idle_in_transaction_session_timeout = 0"))
            yield connection
    finally:
        engine.dispose()
