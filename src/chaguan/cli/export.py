from pathlib import Path

import typer

from chaguan.cli._hall_options import DatabaseUrl, DataFolder, hall_settings
from chaguan.terminal import say
from chaguan.terminal.notices import Notice

commands = typer.Typer()


@commands.command()
def export(file: Path, data: DataFolder = None, database_url: DatabaseUrl = None) -> None:
    """Write the finished hands to a new file. It is JSON Lines, with pseudonyms for names."""
    from chaguan.hall.export.hands import export_hands

    count = export_hands(hall_settings(data, database_url), file)
    say(Notice.EXPORTED, count=count, file=str(file))
