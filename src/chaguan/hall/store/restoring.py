"""Filling a hall: from a backup, or in PostgreSQL from its SQLite file."""

import shutil
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import gettempdir

from chaguan.core.errors import ChaguanError
from chaguan.hall.common.errors import HostFault
from chaguan.hall.common.settings import Settings
from chaguan.hall.store import backup_folder, engines
from chaguan.hall.store.backup_folder import Kind
from chaguan.hall.store.backups import copy_pages, copy_rows, is_sound, require_empty, transaction
from chaguan.hall.store.engines import FILE_NAME, draft_of, open_file
from chaguan.hall.store.locks import locked_database, locked_folder
from chaguan.hall.store.schema import metadata


def newest_backup(settings: Settings) -> Path:
    for backup in backup_folder.list_backups(settings):
        if backup.kind in (Kind.DAILY, Kind.UPGRADE):
            return backup.file
    raise ChaguanError(HostFault.NO_BACKUP, folder=str(backup_folder.folder_of(settings)))


def restore(file: Path, settings: Settings, *, replace: bool = False) -> Path | None:
    """Fill a stopped hall from a backup, which is left as it is. All or nothing.

    Only with ``replace`` may the hall hold anything. That is kept, in the file that this returns.
    """
    try:
        if settings.database_url:
            return _restore_postgresql(file, settings, replace)
        return _restore_sqlite(file, settings, replace)
    except ChaguanError as error:
        if error.reason is HostFault.NOT_EMPTY:
            raise ChaguanError(HostFault.NEEDS_REPLACE, place=settings.kept_in) from None
        raise


def copy_to_postgresql(settings: Settings) -> None:
    """The hall must be stopped, or what it played from now on would be left behind."""
    file = engines.existing_file(settings.data)
    with (
        locked_folder(settings.data),
        _opened_copy(file, file) as draft,  # so that the file itself is not migrated
        locked_database(settings) as target,
    ):
        copy_rows(open_file(draft), target, metadata.sorted_tables, settings.kept_in)


def _restore_postgresql(file: Path, settings: Settings, replace: bool) -> Path | None:
    with (
        _opened_copy(file, Path(gettempdir(), FILE_NAME)) as draft,
        locked_database(settings) as hall,
    ):
        kept = backup_folder.add_backup(settings, Kind.REPLACED) if replace else None
        copy_rows(open_file(draft), hall, metadata.sorted_tables, settings.kept_in, replace=replace)
    return kept


def _restore_sqlite(file: Path, settings: Settings, replace: bool) -> Path | None:
    target, kept = settings.data / FILE_NAME, None
    with locked_folder(settings.data), _opened_copy(file, target) as draft:
        if replace and engines.files_in(settings.data):
            kept = _keep_files(settings)
        elif target.exists() and not engines.is_emptied(target):
            _require_no_hall(target, settings.kept_in)
        engines.put_in_place(draft, target)
    return kept


def _keep_files(settings: Settings) -> Path:
    """As one file if the hall can still be backed up, and else byte for byte with its log."""
    with suppress(ChaguanError):
        return backup_folder.add_backup(settings, Kind.REPLACED)
    kept = backup_folder.new_file(settings, Kind.REPLACED)
    for file in reversed(engines.files_in(settings.data)):  # it appears only once it is whole
        with draft_of(kept) as draft:
            shutil.copyfile(file, draft)
            engines.move_durably(draft, Path(f"{kept}{file.name.removeprefix(FILE_NAME)}"))
    return kept


def _require_no_hall(file: Path, place: str) -> None:
    """Whatever its revision, and without migrating it. What cannot be read may still be a hall."""
    try:
        with transaction(engines.sqlite(file)) as connection:
            require_empty(connection, engines.tables_in(connection), place)
    except ChaguanError:
        raise ChaguanError(HostFault.NOT_EMPTY, place=place) from None


@contextmanager
def _opened_copy(backup: Path, beside: Path) -> Iterator[Path]:
    """A draft of the backup, checked and brought up to date."""
    with draft_of(beside) as draft:
        copy_pages(backup, draft)
        if not is_sound(draft):
            raise ChaguanError(HostFault.NOT_A_BACKUP, file=str(backup))
        open_file(draft).dispose()
        yield draft
