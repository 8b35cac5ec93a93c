"""How much room the hall takes and has, and how its backups are doing."""

import shutil
from pathlib import Path

from chaguan.core.errors import ChaguanError
from chaguan.hall.admin.messages import BackupFailure, Disk, StoredBackup
from chaguan.hall.store.daily_backups import DailyBackups
from chaguan.terminal import chinese


def describe(data: Path, database_size: int, backups: DailyBackups) -> Disk:
    status = backups.status()
    return Disk(
        database=database_size,
        free=shutil.disk_usage(data).free if data.is_dir() else None,
        backup_folder=str(status.folder),
        backups=tuple(
            StoredBackup(
                file=each.file.name,
                kind=each.kind,
                made_at=each.made_at.timestamp(),
                size=each.size,
            )
            for each in status.backups
        ),
        backup_failure=_worded(status.failure.error) if status.failure else None,
        backups_elsewhere=status.is_elsewhere,
    )


def _worded(error: ChaguanError) -> BackupFailure:
    """The client's catalogues do not have the terminal's messages."""
    wording = chinese().get(error.reason.code, error.reason.value)
    return BackupFailure(english=str(error), chinese=wording.format(**error.arguments))
