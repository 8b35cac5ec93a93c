"""The ``chaguan`` command.

Each module here has a Typer named ``commands``, and imports heavy things only as they run.
"""

import atexit
import gc
import os
import pkgutil
import sys
from importlib import import_module
from typing import Annotated

import typer

from chaguan.core.errors import ChaguanError
from chaguan.core.extras import MissingExtra
from chaguan.terminal import worded
from chaguan.terminal.notices import Notice

# The bots' matrices are small, and cores are shared out by worker. NumPy reads this on import.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

# They run no code of a user's and keep no file open, so nothing needs collecting as they exit.
_LEAVE_NOTHING_OPEN = ("review", "score", "verify")

app = typer.Typer(
    help="A game hall for Shanghai Dou Dizhu and Wenling mahjong.",
    add_completion=False,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # the boxed help shows every flag as taking a <bool>
)
for module in pkgutil.iter_modules(__path__):
    if not module.name.startswith("_"):
        app.add_typer(import_module(f"{__name__}.{module.name}").commands)


@app.callback(invoke_without_command=True)
def _options(
    version: Annotated[bool, typer.Option("--version", help="Show the version.")] = False,
) -> None:
    if version:
        from importlib import metadata

        typer.echo(metadata.version("chaguan"))
        raise typer.Exit


def main() -> None:
    """Run a command. Bad input gets one line on standard error, and no traceback."""
    words = sys.argv[1:] or ["--help"]
    if words[0] in _LEAVE_NOTHING_OPEN:
        atexit.register(gc.freeze)  # walking through Numba's objects is a fifth of a short run
    try:
        sys.exit(app(words, prog_name="chaguan", standalone_mode=False))
    except typer.TyperException as error:
        line = worded(Notice.FAILED, detail=error.format_message())
    except ChaguanError as error:
        line = worded(error.reason, **error.arguments)
    except (MissingExtra, OSError) as error:
        line = worded(Notice.FAILED, detail=str(error))
    except typer.Abort:
        line = worded(Notice.CANCELLED)
    sys.exit(f"chaguan: {line}")
