"""Databases that are damaged, read-only, of another version, or set up in unusual ways."""

import os
import sqlite3
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from pathlib import Path

import psycopg
import pytest
from sqlalchemy import text

from chaguan.core.errors import ChaguanError
from chaguan.hall.accounts.password_reset import reset_password
from chaguan.hall.common.settings import Settings
from chaguan.hall.store import engines, migrations
from chaguan.hall.store.backups import back_up
from chaguan.hall.store.locks import locked_database, locked_folder
from chaguan.hall.store.restoring import restore
from tests.hall.released import store_released_hall


def ask(file, query):
    with closing(sqlite3.connect(file)) as database:
        return database.execute(query).fetchone()[0]


@pytest.mark.parametrize("page", ["header", "hands"])
def test_a_damaged_hall_is_not_called_a_backup(tmp_path, page):
    file = store_released_hall(tmp_path / "hall.sqlite3")
    size = ask(file, "PRAGMA page_size")
    root = ask(file, "SELECT rootpage FROM sqlite_master WHERE name = 'hands'")
    with file.open("r+b") as pages:
        pages.seek(0 if page == "header" else (root - 1) * size)
        pages.write(b"\xff" * size)
    with pytest.raises(ChaguanError, match="is damaged, so no backup was written"):
        back_up(Settings(data=tmp_path), tmp_path / "backup")
    assert list(tmp_path.iterdir()) == [file]


@pytest.mark.parametrize("place", ["hands.record", "tables.state", "pad_hands.facts"])
def test_damage_inside_a_row_is_named_and_the_rest_is_still_backed_up(tmp_path, place):
    file = store_released_hall(tmp_path / "hall.sqlite3")
    table, column = place.split(".")
    with closing(sqlite3.connect(file)) as hall, hall:
        cut = f"substr({column}, 1, 20) || char(0, 0, 0)"
        hall.execute(f"UPDATE {table} SET {column} = {cut} WHERE rowid = 1")
    with pytest.raises(ChaguanError, match="but 1 of its rows"):
        back_up(Settings(data=tmp_path), backup := tmp_path / "backup")
    assert ask(backup, "SELECT count(*) FROM hands") == ask(file, "SELECT count(*) FROM hands")


def test_a_backup_is_restored_over_an_emptied_hall(tmp_path):
    backup = store_released_hall(tmp_path / "backup")
    (file := tmp_path / "hall.sqlite3").touch()
    restore(backup, Settings(data=tmp_path))
    assert ask(file, "SELECT count(*) FROM hands") == ask(backup, "SELECT count(*) FROM hands") > 0


def test_a_first_start_that_is_cut_short_leaves_no_emptied_hall(tmp_path, monkeypatch):
    with monkeypatch.context() as patch:
        patch.setattr(migrations, "upgrade", lambda *_: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            engines.open_engine(Settings(data=tmp_path))
    assert list(tmp_path.iterdir()) == []


@contextmanager
def not_as_root():
    """Root may write anywhere."""
    user = os.geteuid()
    os.seteuid(user or 65534)
    try:
        yield
    finally:
        os.seteuid(user)


def test_a_read_only_folder_is_backed_up_and_restored_from():
    with tempfile.TemporaryDirectory() as name:
        (folder := Path(name)).chmod(0o777)
        file = store_released_hall(folder / "disc" / "hall.sqlite3")
        engines.open_file(file).dispose()
        assert ask(file, "PRAGMA journal_mode") == "wal"
        back_up(Settings(data=file.parent), folder / "imports what it needs")
        file.parent.chmod(0o555)
        with not_as_root():
            back_up(Settings(data=file.parent), folder / "backup")
            restore(file, Settings(data=folder / "new"))
        for copy in "backup", "new/hall.sqlite3":
            assert ask(folder / copy, "SELECT count(*) FROM hands") > 0


def test_a_commit_is_flushed_out_of_a_drives_cache(tmp_path):
    with locked_database(Settings(data=tmp_path)) as engine, engine.connect() as connection:
        assert connection.scalar(text("PRAGMA fullfsync")) == 1


def test_a_command_does_not_migrate_a_folder_under_an_older_hall(tmp_path):
    engines.migrated(engines.sqlite(file := tmp_path / "hall.sqlite3"), "0001").dispose()
    with locked_folder(tmp_path), pytest.raises(ChaguanError, match="another hall is running"):
        reset_password(Settings(data=tmp_path), "ann")
    assert ask(file, "SELECT * FROM alembic_version") == "0001"
    with pytest.raises(ChaguanError, match="nobody has registered"):
        reset_password(Settings(data=tmp_path), "ann")


@pytest.mark.postgres
def test_nothing_migrates_postgresql_under_older_nodes(postgres, tmp_path):
    url = postgres.new_database()
    alone, node = Settings(database_url=url), Settings(database_url=url, redis_url="redis://unused")
    engine = engines.migrated(engines.postgresql(alone), "0001")
    with psycopg.connect(url, autocommit=True) as older:
        older.execute("INSERT INTO users VALUES ('ann', '阿姨', NULL, NULL, false, 0)")
        older.execute("SELECT pg_advisory_lock_shared(%s)", [0x6775616E])
        for settings, complaint in (alone, "another hall is using"), (node, "an older Chaguan"):
            with pytest.raises(ChaguanError, match=complaint), locked_database(settings):
                pass
        back_up(alone, backup := tmp_path / "backup")
    assert engines.revision_of(engine) == ask(backup, "SELECT * FROM alembic_version") == "0001"
    engine.dispose()
    assert ask(backup, "PRAGMA journal_mode") == "delete"
    restore(backup, Settings(data=tmp_path))
    assert ask(tmp_path / "hall.sqlite3", "SELECT nickname FROM users") == "阿姨"


@pytest.mark.postgres
def test_nodes_start_together_on_a_new_database(postgres):
    node = Settings(database_url=postgres.new_database(), redis_url="redis://unused")

    def start(_):
        with locked_database(node) as engine:
            return engines.revision_of(engine)

    with ThreadPoolExecutor(3) as pool:
        assert set(pool.map(start, range(3))) == {migrations.LATEST}


@pytest.mark.postgres
def test_only_a_migration_may_idle_in_a_transaction(postgres, monkeypatch):
    show, limits = text("SHOW idle_in_transaction_session_timeout"), []
    monkeypatch.setattr(migrations, "upgrade", lambda db, _: limits.append(db.scalar(show)))
    with (
        locked_database(Settings(database_url=postgres.new_database())) as engine,
        engine.begin() as db,
    ):
        assert [*limits, db.scalar(show)] == ["0", "3s"]


@pytest.mark.postgres
def test_the_options_of_a_url_are_kept(postgres):
    url = postgres.new_database()
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("CREATE SCHEMA tea")
        with locked_database(Settings(database_url=f"{url}?options=-csearch_path%3Dtea")):
            assert connection.execute("SELECT count(*) FROM tea.hands").fetchone() == (0,)


@pytest.mark.postgres
def test_a_database_holds_chinese_or_is_refused_at_once(postgres, tmp_path):
    backup = store_released_hall(tmp_path / "backup")
    with pytest.raises(ChaguanError, match="is in LATIN1"):
        restore(backup, Settings(database_url=postgres.new_database("LATIN1")))
    restore(backup, plain := Settings(database_url=postgres.new_database("SQL_ASCII")))
    back_up(plain, again := tmp_path / "again")
    assert ask(again, "SELECT count(*) FROM users WHERE nickname LIKE '%阿虎%'") == 1
