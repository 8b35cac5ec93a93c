"""What the host's page shows and sends."""

from typing import Literal

from pydantic import Field

from chaguan.hall.common.messages import Inbound, Outbound, Voice
from chaguan.hall.door.models import Access
from chaguan.hall.store.backup_folder import Kind
from chaguan.hall.table.messages.options import TableSummary


class HostedPerson(Outbound):
    id: str
    name: str
    username: str | None
    photo: str | None = Field(description="The key of /api/photos/{key}, if they have one.")
    voice: Voice
    bot: bool
    host: bool
    access: Access
    here: bool = Field(description="Has a page open.")
    joined_at: float
    hands: int
    circles: tuple[str, ...] = Field(description="Their names.")


class HostedCircle(Outbound):
    id: str
    name: str
    owner: str = Field(description="The owner's nickname.")
    members: int


class HostedTable(Outbound):
    summary: TableSummary
    circle_name: str | None
    active_at: float


class StoredBackup(Outbound):
    file: str
    kind: Kind
    made_at: float
    size: int


class BackupFailure(Outbound):
    english: str
    chinese: str


class Disk(Outbound):
    """Sizes are in bytes."""

    database: int
    free: int | None = Field(description="On the disk of the data folder, if there is one.")
    backup_folder: str
    backups: tuple[StoredBackup, ...] = Field(description="The automatic ones, on this node.")
    backup_failure: BackupFailure | None = Field(description="Why the last try failed, if it did.")
    backups_elsewhere: bool = Field(description="Another node of the cluster makes them.")


class AccessChange(Inbound):
    access: Literal["inside", "removed", "banned"]
