"""A backup each day, while the hall runs.

It is written by a process of low priority, which is this module run with the hall's place on its
standard input. In the hall's own process, copying rows would take the GIL from the tables.
"""

import json
import logging
import subprocess
import sys
import threading
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from pathlib import Path

import psutil
from sqlalchemy import Engine, select

from chaguan.core.errors import ChaguanError
from chaguan.hall.common.errors import HostFault
from chaguan.hall.common.settings import Settings
from chaguan.hall.store.backup_folder import Backup, Kind, add_backup, folder_of, list_backups
from chaguan.hall.store.engines import reporting_faults
from chaguan.hall.store.locks import BackupLock
from chaguan.hall.store.schema import users

_DAY = timedelta(days=1)
_AFTER_A_FAILURE = timedelta(hours=1)
_LOOK_SECONDS = 60

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Failure:
    at: datetime
    error: ChaguanError


@dataclass(frozen=True)
class Status:
    folder: Path
    backups: list[Backup]
    failure: Failure | None
    """Of the last try, if it failed."""
    is_elsewhere: bool
    """Another node of the cluster makes them, in its own folder."""


class DailyBackups:
    def __init__(self, settings: Settings, engine: Engine) -> None:
        self._settings = settings
        self._engine = engine
        self._lock = BackupLock(engine)
        self._failure: Failure | None = None
        self._is_elsewhere = False
        self._stopping = threading.Event()
        self._writer: subprocess.Popen[str] | None = None

    def status(self) -> Status:
        """It reads the disk, so call it on a thread."""
        found = list_backups(self._settings)
        return Status(folder_of(self._settings), found, self._failure, self._is_elsewhere)

    def start(self) -> None:
        if self._settings.backups:
            threading.Thread(target=self._run, name="backups", daemon=True).start()

    def stop(self) -> None:
        self._stopping.set()
        if self._writer:
            self._writer.kill()

    def back_up_if_due(self, now: datetime) -> None:
        if self._failure and now - self._failure.at < _AFTER_A_FAILURE:
            return
        try:
            self._is_elsewhere = not self._lock.try_to_hold()
            if not self._is_elsewhere and self._is_due(now):
                self._write()
            self._failure = None
        except ChaguanError as error:
            if not self._stopping.is_set():
                self._failure = Failure(now, error)
                log.error("the daily backup failed", extra={"cause": str(error)})

    def _run(self) -> None:
        while not self._stopping.is_set():
            try:
                self.back_up_if_due(datetime.now(UTC))
            except Exception:
                log.exception("a periodic job failed")
            self._stopping.wait(_LOOK_SECONDS)
        self._lock.release()

    def _is_due(self, now: datetime) -> bool:
        """A hall that nobody has entered waits, or its first day would have only an empty one."""
        made = [each.made_at for each in list_backups(self._settings) if each.kind is Kind.DAILY]
        if any(abs(now - time) < _DAY for time in made):
            return False
        with reporting_faults(), self._engine.connect() as connection:
            return connection.scalar(select(users.c.id).limit(1)) is not None

    def _write(self) -> None:
        url = self._settings.database_url
        place = {"data": str(self._settings.data), "database_url": url and url.get_secret_value()}
        command, pipe = [sys.executable, "-P", "-m", __name__], subprocess.PIPE
        with subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe, text=True) as writer:
            self._writer = writer
            refusal, crash = writer.communicate(json.dumps(place))
        if refusal:
            name, arguments = json.loads(refusal)
            raise ChaguanError(HostFault[name], **arguments)
        if writer.returncode:
            detail = crash.strip().rpartition("\n")[2] or f"exit status {writer.returncode}"
            raise ChaguanError(HostFault.BACKUP_STOPPED, detail=detail)
        log.info("backed up")


if __name__ == "__main__":
    with suppress(psutil.AccessDenied):
        psutil.Process().nice(getattr(psutil, "BELOW_NORMAL_PRIORITY_CLASS", 10))
    try:
        add_backup(Settings(**json.load(sys.stdin), redis_url=None), Kind.DAILY)
    except ChaguanError as refused:
        json.dump([refused.reason.name, refused.arguments], sys.stdout)
