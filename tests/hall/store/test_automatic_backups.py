"""Backups that nobody asked for, and bringing a hall back from one."""

import errno
import shutil
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import pytest
from sqlalchemy import text

from chaguan.core.errors import ChaguanError
from chaguan.hall.common.errors import HostFault
from chaguan.hall.common.settings import Settings
from chaguan.hall.store import backup_folder, engines, migrations
from chaguan.hall.store.backup_folder import Kind, add_backup, folder_of, list_backups
from chaguan.hall.store.backups import transaction
from chaguan.hall.store.daily_backups import DailyBackups
from chaguan.hall.store.locks import locked_database
from chaguan.hall.store.restoring import newest_backup, restore
from tests.hall.harness import ProcessHall, wait_for


@pytest.fixture
def settings(tmp_path, new_storage):
    stored = new_storage()
    return Settings(data=tmp_path, database_url=stored.get("database_url"))


@pytest.fixture
def folder(tmp_path):
    """An SQLite hall with one user."""
    enter(settings := Settings(data=tmp_path), "ann")
    return settings


def database(settings):
    if settings.database_url:
        return engines.postgresql(settings)
    return engines.sqlite(settings.data / engines.FILE_NAME)


def enter(settings, name, revision=migrations.LATEST):
    add = "INSERT INTO users (id, nickname, bot, created_at) VALUES (:name, '', false, 0)"
    with transaction(engines.migrated(database(settings), revision)) as connection:
        connection.execute(text(add), {"name": name})


def people(settings):
    with transaction(database(settings)) as connection:
        return set(connection.scalars(text("SELECT id FROM users")))


def ask(file, question):
    with closing(sqlite3.connect(file)) as connection:
        return {answer for (answer,) in connection.execute(question)}


def kinds(settings):
    return [backup.kind for backup in list_backups(settings)]


def later(**time):
    return datetime.now(UTC) + timedelta(**time)


def test_a_hall_backs_itself_up_as_it_opens(tmp_path):
    hall = ProcessHall(tmp_path)
    hall.data.mkdir()
    enter(settings := Settings(data=hall.data), "ann")
    with hall:
        [backup] = wait_for(lambda: list_backups(settings))
    assert ask(backup.file, "SELECT id FROM users") == {"ann"}
    assert backup.file.stat().st_mode & 0o777 == 0o600


def test_there_is_one_a_day_once_somebody_has_come(settings):
    with locked_database(settings) as engine:
        daily = DailyBackups(settings, engine)
        daily.back_up_if_due(later())
        assert kinds(settings) == []
        enter(settings, "ann")
        for hours, count in (0, 1), (23, 1), (25, 2):
            daily.back_up_if_due(later(hours=hours))
            assert kinds(settings) == [Kind.DAILY] * count


@pytest.mark.postgres
def test_one_node_of_a_cluster_makes_them_until_it_is_gone(postgres, tmp_path):
    url = postgres.new_database()
    nodes = [Settings(data=tmp_path / name, database_url=url) for name in "ab"]
    enter(nodes[0], "ann")
    with locked_database(nodes[0]) as engine:
        first, second = (DailyBackups(node, engine) for node in nodes)
        for node in first, second, first:
            node.back_up_if_due(later())
        assert [*map(kinds, nodes), second.status().is_elsewhere] == [[Kind.DAILY], [], True]
        with engine.begin() as connection:
            holder = "FROM pg_locks WHERE locktype = 'advisory' AND objid = :lock"
            end = text(f"SELECT pg_terminate_backend(pid, 60000) {holder} AND {_THIS_DATABASE}")
            connection.execute(end, {"lock": 0x6261636B})
        for node in second, first:
            node.back_up_if_due(later())
        assert (kinds(nodes[1]), first.status().is_elsewhere) == ([Kind.DAILY], True)


_THIS_DATABASE = "database = (SELECT oid FROM pg_database WHERE datname = current_database())"


def test_a_failure_is_shown_until_a_later_try_works(folder):
    folder_of(folder).touch()
    with locked_database(folder) as engine:
        daily = DailyBackups(folder, engine)
        daily.back_up_if_due(later())
        folder_of(folder).unlink()
        daily.back_up_if_due(later(minutes=59))
        assert daily.status().failure.error.reason is HostFault.DATA_FOLDER
        daily.back_up_if_due(later(minutes=61))
        assert (daily.status().failure, len(daily.status().backups)) == (None, 1)


def test_only_a_few_are_kept_and_the_hosts_own_files_are_left_alone(folder, monkeypatch):
    upgrade = add_backup(folder, Kind.UPGRADE)
    (own := folder_of(folder) / "mine.sqlite3").touch()
    (folder_of(folder) / ".chaguan-cut-short").mkdir()
    daily = [add_backup(folder, Kind.DAILY) for _ in range(7)]
    assert set(folder_of(folder).iterdir()) == {upgrade, own, *daily[2:]}
    for room, count in (3, 2), (0, 1):
        monkeypatch.setattr(backup_folder, "MOST_BYTES", room * upgrade.stat().st_size)
        daily.append(add_backup(folder, Kind.DAILY))
        assert set(folder_of(folder).iterdir()) == {upgrade, own, *daily[-count:]}


def test_backups_of_a_damaged_hall_push_out_no_sound_one(folder):
    sound = add_backup(folder, Kind.DAILY)
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr("chaguan.hall.store.backups._count_damaged_texts", lambda _: 1)
        for _ in range(6):
            with pytest.raises(ChaguanError, match=r"-damaged\.sqlite3 is written"):
                add_backup(folder, Kind.DAILY)
    assert (kinds(folder), newest_backup(folder)) == ([Kind.DAMAGED, Kind.DAILY], sound)


def test_halls_that_share_a_data_folder_have_their_own_backups(tmp_path):
    urls = None, "postgresql://db/a", "postgresql://db/b", "postgresql://db/b?options=-cx%3Dy"
    assert len({folder_of(Settings(data=tmp_path, database_url=url)) for url in urls}) == 4


def test_a_hall_is_backed_up_as_it_was_before_it_is_migrated(settings):
    enter(settings, "ann", "0002")
    for _ in range(2):
        with locked_database(settings) as engine:
            assert engines.revision_of(engine) == migrations.LATEST
    [backup] = list_backups(settings)
    assert ask(backup.file, "SELECT * FROM alembic_version") == {"0002"}
    assert (backup.kind, ask(backup.file, "SELECT id FROM users")) == (Kind.UPGRADE, {"ann"})


def test_a_full_disk_gets_no_backup_and_so_no_migration(settings, monkeypatch):
    enter(settings, "ann", "0002")
    monkeypatch.setattr(shutil, "disk_usage", lambda _: SimpleNamespace(free=10**8))
    with pytest.raises(ChaguanError, match=r"MB free.*--no-backups"), locked_database(settings):
        pass
    with transaction(database(settings)) as connection:
        assert migrations.revision(connection) == "0002"
    with locked_database(settings.model_copy(update={"backups": False})) as engine:
        assert (engines.revision_of(engine), kinds(settings)) == (migrations.LATEST, [])


def test_restoring_over_a_hall_keeps_it_and_can_be_undone(settings):
    enter(settings, "ann")
    add_backup(settings, Kind.DAILY)
    enter(settings, "bob")
    with pytest.raises(ChaguanError, match="add --replace"):
        restore(newest_backup(settings), settings)
    with locked_database(settings), pytest.raises(ChaguanError, match="another hall"):
        restore(newest_backup(settings), settings, replace=True)
    kept = restore(newest_backup(settings), settings, replace=True)
    assert people(settings) == {"ann"}
    assert newest_backup(settings) != kept
    restore(kept, settings, replace=True)
    assert people(settings) == {"ann", "bob"}


def test_a_hall_that_cannot_be_read_is_replaced_and_kept(folder):
    add_backup(folder, Kind.DAILY)
    (folder.data / engines.FILE_NAME).write_text(garbage := "not a database" * 100)
    with pytest.raises(ChaguanError, match="add --replace"):
        restore(newest_backup(folder), folder)
    assert restore(newest_backup(folder), folder, replace=True).read_text() == garbage
    assert people(folder) == {"ann"}


def test_damaged_rows_do_not_stop_their_hall_from_being_replaced(settings, monkeypatch):
    enter(settings, "ann")
    sound = add_backup(settings, Kind.DAILY)
    enter(settings, "bob")
    monkeypatch.setattr("chaguan.hall.store.backups._count_damaged_texts", lambda _: 1)
    kept = restore(sound, settings, replace=True)
    assert (people(settings), ask(kept, "SELECT id FROM users")) == ({"ann"}, {"ann", "bob"})


@pytest.fixture
def killed(folder, tmp_path_factory):
    """As `folder`, with a second user who is only in the log."""
    settings = Settings(data=tmp_path_factory.mktemp("killed"))
    with locked_database(folder):
        enter(folder, "bob")
        for file in engines.files_in(folder.data):
            shutil.copy(file, settings.data)
    return settings


@pytest.fixture
def empty_backup(tmp_path):
    engines.open_file(file := tmp_path / "empty.sqlite3").dispose()
    return file


def test_the_file_that_a_restore_names_holds_the_whole_of_a_killed_hall(killed, empty_backup):
    kept = restore(empty_backup, killed, replace=True)
    assert list(folder_of(killed).iterdir()) == [kept]
    assert ask(kept, "SELECT id FROM users") == {"ann", "bob"}


@pytest.mark.parametrize("whole_copies", [0, 1])
def test_a_restore_that_is_cut_short_leaves_the_hall_and_no_half_copy(
    killed, empty_backup, monkeypatch, whole_copies
):
    copy, copies = shutil.copyfile, iter(range(whole_copies))

    def copy_until_full(source, target):
        copy(source, target)
        if next(copies, None) is None:
            raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr("chaguan.hall.store.backups.is_sound", lambda _: False)
    monkeypatch.setattr(shutil, "copyfile", copy_until_full)
    with pytest.raises(OSError, match="No space"):
        restore(empty_backup, killed, replace=True)
    assert kinds(killed) == []
    monkeypatch.setattr(shutil, "copyfile", copy)
    restore(restore(empty_backup, killed, replace=True), killed, replace=True)
    assert people(killed) == {"ann", "bob"}
