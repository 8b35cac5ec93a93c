from typing import Annotated

import typer

from chaguan.cli._hall_options import DatabaseUrl, DataFolder

commands = typer.Typer()


@commands.command()
def serve(
    port: Annotated[int | None, typer.Option(metavar="N", show_default="8000")] = None,
    data: DataFolder = None,
    lan: Annotated[bool, typer.Option("--lan", help="Let in friends on the same network.")] = False,
    host: Annotated[
        str | None, typer.Option(metavar="H", help="Listen here.", show_default="127.0.0.1")
    ] = None,
    public_url: Annotated[
        str | None,
        typer.Option(metavar="URL", help="The address that a proxy or tunnel gives it."),
    ] = None,
    door: Annotated[
        str | None,
        typer.Option(
            metavar="open|invited",
            help="Who may come in.",
            show_default="invited with --public-url, or else open",
        ),
    ] = None,
    trusted_proxy: Annotated[
        list[str] | None,
        typer.Option(metavar="IP", help="The address or network of a proxy on another machine."),
    ] = None,
    no_browser: Annotated[bool, typer.Option("--no-browser", help="Do not open the page.")] = False,
    no_backups: Annotated[
        bool, typer.Option("--no-backups", help="Make none daily or before upgrading.")
    ] = False,
    database_url: DatabaseUrl = None,
    redis_url: Annotated[
        str | None, typer.Option(metavar="URL", help="Form one hall with other processes.")
    ] = None,
    max_tables: Annotated[
        int | None, typer.Option(metavar="N", help="In this process.", show_default="3000")
    ] = None,
    offer_bot: Annotated[
        list[str] | None,
        typer.Option(metavar="GAME:NAME=BOT", help="Offer module:object or expert@WEIGHTS too."),
    ] = None,
    metrics_port: Annotated[
        int | None, typer.Option(metavar="N", help="Serve Prometheus metrics on 127.0.0.1.")
    ] = None,
    log_level: Annotated[
        str | None, typer.Option(help="debug, info, warning or error.", show_default="warning")
    ] = None,
) -> None:
    """Run the hall. Each option can also be set in the environment, as CHAGUAN_PORT and so on."""
    from chaguan.hall.common.settings import Settings
    from chaguan.hall.runtime.launch import launch

    settings = Settings.from_flags(
        port=port,
        data=data,
        lan=lan or None,
        host=host,
        public_url=public_url,
        door=door,
        trusted_proxy=trusted_proxy,
        browser=False if no_browser else None,
        backups=False if no_backups else None,
        database_url=database_url,
        redis_url=redis_url,
        max_tables=max_tables,
        offer_bot=offer_bot,
        metrics_port=metrics_port,
        log_level=log_level,
    )
    launch(settings)
