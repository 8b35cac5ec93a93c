"""Migrations, backups, and moving a hall."""

import asyncio
import sqlite3
from contextlib import closing

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import event, text

from chaguan.core.errors import ChaguanError
from chaguan.hall.accounts.password_reset import reset_password
from chaguan.hall.admin.host_link import new_host_link
from chaguan.hall.common.settings import Settings
from chaguan.hall.recovery.places import follow_seat
from chaguan.hall.store import backups, restoring, schema
from chaguan.hall.store.database import Database
from chaguan.hall.store.engines import open_file
from chaguan.hall.store.locks import locked_folder
from chaguan.hall.table import queries as table_queries
from chaguan.hall.table.rows import Change, Snapshot
from chaguan.hall.table.service.journal import Journal
from tests.hall.harness import ThreadHall
from tests.hall.scenes import go_on, on_turn, play, quick_hand, refused


def test_the_migrations_make_the_schema(hall):
    assert {"pads", "hands"} <= {table.name for table in schema.metadata.sorted_tables}
    with hall.engine.connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), schema.metadata) == []


def test_a_database_from_a_newer_version_is_left_alone(tmp_path):
    with open_file(tmp_path / "hall").begin() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(ChaguanError, match="newer Chaguan"):
        open_file(tmp_path / "hall")


def steps_of_a_commit(file, open_tables):
    """SQLite's own count of its work, while five of the tables move, are dealt and close."""
    engine, row = open_file(file), Snapshot("{}", "{}", None, {})
    with engine.begin() as connection:
        for number in range(open_tables):
            table_queries.add(connection, f"table {number}", None, "node", row)
    steps = []
    event.listen(
        engine, "checkout", lambda db, *_: db.set_progress_handler(lambda: steps.append(1), 1)
    )

    async def commit_five(database):
        journal, move = (
            Journal(database, "node", follow_seat),
            {"serial": 1, "number": 1, "seat": 0, "action": "pass"},
        )
        await asyncio.gather(
            *(
                journal.commit(
                    Change(
                        table,
                        [move | {"table_id": table}],
                        row,
                        reseated=True,
                        dealt=True,
                        closed=True,
                    )
                )
                for table in map("table {}".format, range(5))
            )
        )

    with closing(Database(engine)) as database:
        asyncio.run(commit_five(database))
    return len(steps)


def test_a_commit_does_no_more_work_in_a_full_hall(tmp_path):
    few, full = steps_of_a_commit(tmp_path / "few", 10), steps_of_a_commit(tmp_path / "full", 300)
    assert 0 < full < 1.05 * few


def mid_second_hand(hall, people):
    tabs = quick_hand(people, hall)
    go_on(tabs)
    play(tabs, 3)
    return tabs


def goes_on_at(hall, tabs):
    moved = [tab.visitor.reopen(tab, through=hall.url) for tab in tabs]
    assert [(t.decision, t.view) for t in moved] == [(t.decision, t.view) for t in tabs]
    on_turn(moved).act()
    assert tabs[0].visitor.get(f"{hall.url}/api/me/statistics")[0]["points"] == 3


def test_a_backup_of_a_running_hall_restores_to_the_same_decision(
    hall, family, new_storage, tmp_path
):
    tabs = mid_second_hand(hall, family)
    backup, restored = tmp_path / "backup.sqlite3", ThreadHall(tmp_path / "new", **new_storage())
    backups.back_up(Settings(**hall.settings), backup)
    assert {file.name for file in tmp_path.iterdir()} == {"backup.sqlite3", "new"}
    restoring.restore(backup, Settings(**restored.settings))
    with pytest.raises(ChaguanError, match="already holds a hall"):
        restoring.restore(backup, Settings(**restored.settings))
    with pytest.raises(ChaguanError, match="already exists"):
        backups.back_up(Settings(**hall.settings), backup)
    with restored:
        goes_on_at(restored, tabs)


def test_a_hall_that_has_run_but_had_no_visitor_takes_a_backup(hall, new_storage, tmp_path):
    backups.back_up(Settings(**hall.settings), backup := tmp_path / "backup")
    with ThreadHall(tmp_path / "new", **new_storage()) as started:
        new_host_link(Settings(**started.settings))
    assert restoring.restore(backup, Settings(**started.settings)) is None


@pytest.mark.parametrize("keep", [0, 100, 5000])
def test_a_backup_that_was_cut_short_is_refused(tmp_path, keep):
    open_file(tmp_path / "hall.sqlite3").dispose()
    backups.back_up(Settings(data=tmp_path), backup := tmp_path / "backup")
    backup.write_bytes(backup.read_bytes()[:keep])
    with pytest.raises(ChaguanError, match="not a sound backup"):
        restoring.restore(backup, Settings(data=tmp_path / "new"))


@pytest.mark.parametrize(
    "damage",
    [
        "DROP TABLE pad_hands",
        "INSERT INTO sessions VALUES ('token', 'nobody', 0, false)",
        "UPDATE alembic_version SET version_num = '9999'",
    ],
)
def test_a_backup_that_is_no_whole_hall_restores_nothing(tmp_path, damage):
    open_file(backup := tmp_path / "backup").dispose()
    with closing(sqlite3.connect(backup)) as connection:
        connection.executescript(damage)
    with pytest.raises(ChaguanError):
        restoring.restore(backup, Settings(data=tmp_path / "new"))
    assert not (tmp_path / "new/hall.sqlite3").exists()


@pytest.mark.parametrize("left", ["an empty hall", "the log of a deleted hall"])
def test_a_backup_is_restored_over_what_is_left_in_a_folder(tmp_path, left):
    def hall_of(file, *names):
        open_file(file).dispose()
        connection = sqlite3.connect(file, isolation_level=None)
        add = "INSERT INTO users (id, nickname, bot, created_at) VALUES (?, '', 0, 0)"
        connection.executemany(add, zip(names))
        return closing(connection)

    file, log = tmp_path / "hall.sqlite3", tmp_path / "hall.sqlite3-wal"
    with hall_of(backup := tmp_path / "backup", "kept"):
        pass
    with hall_of(file, *(["lost"] if "deleted" in left else [])):
        logged = log.read_bytes() if "deleted" in left else None
    if logged:
        file.unlink()
        log.write_bytes(logged)
    restoring.restore(backup, Settings(data=tmp_path))
    with hall_of(file) as restored:
        assert restored.execute("SELECT id FROM users").fetchall() == [("kept",)]


@pytest.mark.postgres
def test_a_stopped_sqlite_hall_is_copied_into_postgresql(postgres, tmp_path, visitor_to):
    with ThreadHall(tmp_path) as small:
        tabs = mid_second_hand(small, [visitor_to(small) for _ in range(4)])
    large = ThreadHall(tmp_path, database_url=postgres.new_database())
    with locked_folder(small.data), pytest.raises(ChaguanError, match="another hall is running"):
        restoring.copy_to_postgresql(Settings(**large.settings))
    restoring.copy_to_postgresql(Settings(**large.settings))
    with large:
        goes_on_at(large, tabs)


@pytest.mark.postgres
def test_a_database_with_no_hall_is_neither_backed_up_nor_given_one(postgres, tmp_path):
    mistaken = Settings(database_url=postgres.new_database())
    with pytest.raises(ChaguanError, match="there is no hall in postgresql://"):
        backups.back_up(mistaken, tmp_path / "backup")
    with pytest.raises(ChaguanError, match="there is no hall in postgresql://"):
        reset_password(mistaken, "ann")
    assert list(tmp_path.iterdir()) == []


def test_the_host_can_reset_a_password_while_the_hall_runs(hall, visitor):
    forgetful = visitor()
    forgetful.post("/api/me/register", username="Forgetful", password="what was it")
    password = reset_password(Settings(**hall.settings), "forgetful")
    with refused("no_session"):
        forgetful.get("/api/me")
    assert forgetful.post("/api/sign-in", username="forgetful", password=password)["username"]
    with pytest.raises(ChaguanError, match="nobody has registered"):
        reset_password(Settings(**hall.settings), "nobody")
