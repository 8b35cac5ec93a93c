"""Arguments and options that several commands take."""

from typing import Annotated

import typer

GameName = Annotated[str, typer.Argument(metavar="GAME", help="doudizhu or wenling.")]
Seed = Annotated[int, typer.Option(help="The same seed gives the same deals.")]
WorkerCount = Annotated[
    int | None, typer.Option("--workers", help="Local processes.", show_default="one a core")
]
Scheduler = Annotated[
    str | None, typer.Option(metavar="ADDRESS", help="Run on this Dask scheduler's workers.")
]
AsJson = Annotated[bool, typer.Option("--json", help="Print the result as JSON.")]
