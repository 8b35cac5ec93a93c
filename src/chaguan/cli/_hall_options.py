"""Options of the commands that open a hall's database."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

if TYPE_CHECKING:
    from chaguan.hall.common.settings import Settings

DataFolder = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Where the hall is kept.", show_default="your data folder"),
]
DatabaseUrl = Annotated[
    str | None, typer.Option(metavar="URL", help="Keep the hall in PostgreSQL instead.")
]


def hall_settings(data: Path | None, database_url: str | None, **flags: object) -> "Settings":
    from chaguan.hall.common.settings import Settings

    if data and not database_url:
        database_url = ""  # a folder that is named wins over a database in the environment
    return Settings.from_flags(data=data, database_url=database_url, redis_url="", **flags)
