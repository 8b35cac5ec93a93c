"""What ``chaguan serve`` does and says. Quick checks come first, and slow imports after them."""

import gc
import io
import threading
import time
import webbrowser
from contextlib import ExitStack
from typing import TYPE_CHECKING

import segno

from chaguan.hall.common import addresses, metrics
from chaguan.hall.common.addresses import origin_of, shared_origin
from chaguan.hall.common.ports import allow_many_sockets, listen
from chaguan.hall.common.settings import Settings
from chaguan.hall.runtime.logs import start_logging
from chaguan.hall.store.locks import locked_database
from chaguan.terminal import say
from chaguan.terminal.notices import Notice

if TYPE_CHECKING:
    from chaguan.hall.table.logic.game_services import GameServices


def launch(settings: Settings, game_services: "GameServices | None" = None) -> None:
    start_logging(settings.log_level)
    allow_many_sockets()
    with ExitStack() as held:
        gc.disable()  # until the hall opens: imports make much to scan, and little garbage
        held.callback(gc.enable)
        listener = held.enter_context(listen(settings.listen_on, settings.port))
        if settings.metrics_port is not None:
            metrics.serve(settings.metrics_port)
        engine = held.enter_context(locked_database(settings))
        _compile_if_needed()

        from chaguan.hall.runtime import server
        from chaguan.hall.table.logic.game_services import GameServices

        port = listener.getsockname()[1]
        server.run(
            settings,
            listener,
            engine,
            game_services or GameServices(),
            lambda: welcome(settings, port),
        )


def _compile_if_needed() -> None:
    from chaguan.core import jit
    from chaguan.hall.runtime import warmup

    if not (missing := warmup.uncompiled()):
        return
    from rich.console import Console

    console, started = Console(highlight=False, markup=False), time.monotonic()
    say(Notice.COMPILING if jit.cache_is_writable() else Notice.COMPILING_AGAIN)

    def report(name: str) -> None:
        say(Notice.COMPILED, name=name, seconds=round(time.monotonic() - started))

    with console.status(""):
        warmup.compile_games(missing, report)


def welcome(settings: Settings, port: int) -> None:
    everywhere = settings.listen_on in ("0.0.0.0", "::")
    here = origin_of("127.0.0.1" if everywhere else settings.listen_on, port)
    say(Notice.OPEN, url=here)
    say(Notice.KEPT_IN, place=settings.kept_in)
    if shared := shared_origin(settings, port):
        say(Notice.FRIENDS, url=shared)
        origins = [origin_of(each, port) for each in addresses.lan_addresses() if everywhere]
        if others := [origin for origin in origins if origin != shared]:
            say(Notice.OTHER_ADDRESSES, urls=" | ".join(others))
        _print_qr_code(shared)
    elif everywhere:
        say(Notice.NO_NETWORK)
    else:
        say(Notice.ONLY_HERE)
    if settings.browser:
        threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()


def _print_qr_code(url: str) -> None:
    """In colours of its own, whatever the theme. Rich knows how each console takes them."""
    from rich.console import Console
    from rich.text import Text

    console, drawing = Console(soft_wrap=True), io.StringIO()
    if console.encoding.startswith("utf"):
        segno.make_qr(url).terminal(drawing, border=2, compact=True)  # it draws the light squares
        for row in drawing.getvalue().splitlines():
            console.print(Text(row, "#ffffff on #000000"))
