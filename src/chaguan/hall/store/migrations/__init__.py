"""Bringing a database up to date. A revision is the number that starts its file's name."""

from pathlib import Path

from sqlalchemy import Connection, inspect, text

from chaguan.core.errors import ChaguanError
from chaguan.hall.common.errors import HostFault

_FOLDER = Path(__file__).parent

LATEST = max(file.name[:4] for file in _FOLDER.glob("versions/[0-9]*.py"))


def revision(connection: Connection) -> str | None:
    """The last migration that this database has had."""
    if not inspect(connection).has_table("alembic_version"):
        return None
    found: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return found


def upgrade(connection: Connection, to: str) -> None:
    """Run the missing migrations, all or none."""
    found = revision(connection)
    if found == to:
        return
    if found is not None and found > to:
        raise ChaguanError(HostFault.NEWER_DATABASE)

    # Imported only now, as it would slow every start.
    from alembic import command
    from alembic.config import Config

    if connection.dialect.name == "sqlite":
        connection.execute(text("BEGIN IMMEDIATE"))  # its driver begins none for a CREATE
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(_FOLDER).replace("%", "%%"))
    command.upgrade(config, to)
