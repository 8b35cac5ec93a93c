"""The backups that a hall makes unasked: where they are, and how many are kept."""

import hashlib
import re
import shutil
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

from sqlalchemy import text

from chaguan.core.errors import ChaguanError
from chaguan.hall.common.errors import HostFault
from chaguan.hall.common.settings import Settings
from chaguan.hall.store import engines
from chaguan.hall.store.backups import back_up, transaction


class Kind(StrEnum):
    DAILY = "daily"
    UPGRADE = "upgrade"
    DAMAGED = "damaged"
    """Some of its rows are, so it must never push out a sound one."""
    REPLACED = "replaced"
    """What a restore replaced. Only the host deletes it."""


KEPT = {Kind.DAILY: 5, Kind.UPGRADE: 2, Kind.DAMAGED: 1}
MOST_BYTES = 2 * 10**9
SPARE_BYTES = 10**8

_TIME = "%Y%m%dT%H%M%S.%fZ"
_NAME = re.compile(rf"(\d{{8}}T\d{{6}}\.\d{{6}}Z)-({'|'.join(Kind)})\.sqlite3")
_SIZE_IN_POSTGRESQL = """SELECT coalesce(sum(pg_total_relation_size(oid)), 0) FROM pg_class
    WHERE relkind = 'r' AND relnamespace = current_schema()::regnamespace"""


@dataclass(frozen=True)
class Backup:
    file: Path
    kind: Kind
    made_at: datetime
    size: int


def folder_of(settings: Settings) -> Path:
    """Halls in PostgreSQL may share a data folder, and must not delete each other's backups."""
    if not settings.database_url:
        return settings.data / "backups"
    query = parse_qs(urlsplit(settings.database_url.get_secret_value()).query)
    place = settings.kept_in, *map(query.get, ("host", "port", "dbname", "options"))
    return settings.data / f"backups-{hashlib.sha256(repr(place).encode()).hexdigest()[:8]}"


def list_backups(settings: Settings) -> list[Backup]:
    """The newest first. Files of other names are the host's own."""
    found = []
    for file in sorted(folder_of(settings).glob("*.sqlite3"), reverse=True):
        with suppress(OSError, ValueError):
            if name := _NAME.fullmatch(file.name):
                made_at = datetime.strptime(name[1], _TIME).replace(tzinfo=UTC)
                found.append(Backup(file, Kind(name[2]), made_at, file.stat().st_size))
    return found


def add_backup(settings: Settings, kind: Kind) -> Path:
    """Back the hall up, and only then delete older backups."""
    file = new_file(settings, kind)
    try:
        back_up(settings, file)
    except ChaguanError as error:
        if error.reason is not HostFault.DAMAGED_ROWS:
            raise
        if kind is not Kind.REPLACED:  # for which damage is the usual reason
            file = file.rename(file.with_name(file.name.replace(kind, Kind.DAMAGED)))
            error.arguments["file"] = str(file)
            raise
    finally:
        if file.exists():
            _prune(settings, file)
    return file


def new_file(settings: Settings, kind: Kind) -> Path:
    """A name for a backup, if there is room for it and then for the hall to double."""
    folder = folder_of(settings)
    try:
        if not settings.has_data_folder:
            raise FileNotFoundError("this user has no home")
        settings.data.mkdir(mode=0o700, parents=True, exist_ok=True)
        folder.mkdir(mode=0o700, exist_ok=True)
        for draft in folder.glob(f"{engines.DRAFT_PREFIX}*"):  # of a backup that was cut short
            shutil.rmtree(draft)
    except OSError as error:
        detail = error.strerror or str(error)
        raise ChaguanError(HostFault.DATA_FOLDER, folder=str(folder), detail=detail) from None
    if shutil.disk_usage(folder).free < (needed := 2 * _size_of_hall(settings) + SPARE_BYTES):
        raise ChaguanError(HostFault.NO_ROOM, folder=str(folder), megabytes=needed // 10**6)
    return folder / f"{datetime.now(UTC):{_TIME}}-{kind}.sqlite3"


def _size_of_hall(settings: Settings) -> int:
    if not settings.database_url:
        return sum(file.stat().st_size for file in engines.files_in(settings.data))
    with transaction(engines.postgresql(settings)) as connection:
        return int(connection.scalar(text(_SIZE_IN_POSTGRESQL)))


def _prune(settings: Settings, latest: Path) -> None:
    """The newest of each kind stays whatever its size. The clock may have been set back."""
    backups = [each for each in list_backups(settings) if each.kind in KEPT]
    backups.sort(key=lambda each: each.file != latest)
    seen: Counter[Kind] = Counter()
    places = {}
    for backup in backups:
        places[backup] = seen[backup.kind]
        seen[backup.kind] += 1
    total = sum(backup.size for backup in backups if places[backup] == 0)
    for backup in filter(places.get, backups):
        if places[backup] < KEPT[backup.kind] and total + backup.size <= MOST_BYTES:
            total += backup.size
        else:
            backup.file.unlink(missing_ok=True)
