"""An environment's table as text."""

from chaguan.core.errors import ChaguanError, quoted
from chaguan.core.game import View
from chaguan.learn.errors import EnvFault

RENDER_MODES = ("ansi", "human")


def checked_render_mode(mode: str | None) -> str | None:
    if mode is not None and mode not in RENDER_MODES:
        raise ChaguanError(EnvFault.RENDER_MODE, name=quoted(mode), choices=", ".join(RENDER_MODES))
    return mode


def rendered(view: View, mode: str | None) -> str | None:
    """It is printed in human mode, and else returned."""
    if mode != "human":
        return str(view)
    print(view, end="\n\n")
    return None
