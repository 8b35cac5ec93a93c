from typing import Annotated

import typer

from chaguan.cli._hall_options import DatabaseUrl, DataFolder, hall_settings
from chaguan.terminal import worded
from chaguan.terminal.notices import Notice

commands = typer.Typer()


@commands.command()
def host_link(
    data: DataFolder = None,
    database_url: DatabaseUrl = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="How the link starts.", show_default="as last served"),
    ] = None,
) -> None:
    """Print a one-use link that makes its opener the host. The hall may be running."""
    from chaguan.hall.admin.host_link import new_host_link
    from chaguan.hall.recovery.models import MINUTES

    link = new_host_link(hall_settings(data, database_url, public_url=public_url))
    typer.echo(worded(Notice.HOST_LINK, minutes=MINUTES["host"]), err=True)
    typer.echo(link)
