from pathlib import Path
from typing import Annotated

import typer

from chaguan.cli._hall_options import DatabaseUrl, DataFolder, hall_settings
from chaguan.terminal import say
from chaguan.terminal.notices import Notice

commands = typer.Typer()


@commands.command()
def reset_password(
    username: str, data: DataFolder = None, database_url: DatabaseUrl = None
) -> None:
    """Give a user a new password, and print it. The hall may be running."""
    from chaguan.hall.accounts import password_reset

    password = password_reset.reset_password(hall_settings(data, database_url), username)
    say(Notice.NEW_PASSWORD, password=password)


@commands.command()
def backup(file: Path, data: DataFolder = None, database_url: DatabaseUrl = None) -> None:
    """Write the whole hall to a new file. The hall may be running."""
    from chaguan.hall.store import backups

    settings = hall_settings(data, database_url)
    backups.back_up(settings, file)
    say(Notice.BACKED_UP, place=settings.kept_in, file=str(file))


@commands.command()
def restore(
    file: Annotated[
        Path | None, typer.Argument(exists=True, dir_okay=False, show_default="the newest backup")
    ] = None,
    replace: Annotated[
        bool, typer.Option("--replace", help="Replace a hall, and keep a copy of it.")
    ] = False,
    data: DataFolder = None,
    database_url: DatabaseUrl = None,
) -> None:
    """Bring back a stopped hall from a backup."""
    from chaguan.hall.store import restoring

    settings = hall_settings(data, database_url)
    file = file or restoring.newest_backup(settings)
    kept = restoring.restore(file, settings, replace=replace)
    say(Notice.RESTORED, place=settings.kept_in, file=str(file))
    if kept:
        say(Notice.REPLACED, file=str(kept))


@commands.command()
def copy_to_postgresql(
    database_url: Annotated[str, typer.Argument(metavar="URL", envvar="CHAGUAN_DATABASE_URL")],
    data: DataFolder = None,
) -> None:
    """Copy a stopped SQLite hall to PostgreSQL. That database must be empty."""
    from chaguan.hall.store import restoring

    restoring.copy_to_postgresql(hall_settings(data, database_url))
    say(Notice.COPIED)
