"""Options of the commands that open a hall's database."""

from pathlib import Path
from typing import Annotated

import typer

DataFolder = Annotated[
    Path | None,
    typer.Option(metavar="DIR", help="Where the hall is kept.", show_default="your data folder"),
]
DatabaseUrl = Annotated[
    str | None, typer.Option(metavar="URL", help="Keep the hall in PostgreSQL instead.")
]
