"""What ``chaguan serve`` does and says. Quick checks come first, and slow imports after them."""

import gc
import io
import shutil
import socket
import sys
import threading
import time
import webbrowser
from contextlib import ExitStack, closing, suppress
from importlib import import_module
from typing import TYPE_CHECKING

import segno

from chaguan.core.errors import ChaguanError
from chaguan.hall.common import addresses, metrics
from chaguan.hall.common.addresses import EVERYWHERE, origin_of, own_origin, shared_origin
from chaguan.hall.common.ports import allow_many_sockets, listen
from chaguan.hall.common.settings import Settings
from chaguan.hall.runtime.logs import start_logging
from chaguan.hall.store.locks import locked_database
from chaguan.terminal import say
from chaguan.terminal.notices import Notice

if TYPE_CHECKING:
    from chaguan.hall.runtime.warmup import Compilers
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

        from chaguan.hall.runtime import warmup

        compilers = held.enter_context(closing(warmup.Compilers()))
        if missing := warmup.uncompiled():
            _compile(missing, compilers, settings, listener)

        from chaguan.hall.runtime import server
        from chaguan.hall.table.logic.game_services import GameServices

        port = listener.getsockname()[1]
        server.run(
            settings,
            listener,
            engine,
            game_services or GameServices(),
            compilers,
            lambda: welcome(settings, port, is_page_open=bool(missing)),
        )


def _compile(
    missing: list[str], compilers: "Compilers", settings: Settings, listener: socket.socket
) -> None:
    """The experts are compiled as soon as a processor is free, and the hall opens without them."""
    from chaguan.core import jit

    started, here = time.monotonic(), own_origin(settings, listener.getsockname()[1])
    compilers.start(missing)
    compilers.start(missing, with_expert=True)
    from chaguan.hall.runtime.waiting import waiting_page

    with waiting_page(listener, settings.public_path, compilers.percent):
        say(Notice.COMPILING if jit.cache_is_writable() else Notice.COMPILING_AGAIN)
        say(Notice.WAITING, url=here)
        _open_browser(settings, here)
        import_module("chaguan.hall.runtime.server")  # while there is nothing else to do
        for name in missing:
            compilers.load(name)
            say(Notice.COMPILED, name=name, seconds=round(time.monotonic() - started))


def _open_browser(settings: Settings, here: str) -> None:
    """A shut hall knows its host only at the address where they used their link."""
    if settings.browser:
        url = (settings.door == "invited" and settings.public_base) or here
        threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()


def welcome(settings: Settings, port: int, is_page_open: bool = False) -> None:
    everywhere, here = settings.listen_on in EVERYWHERE, own_origin(settings, port)
    say(Notice.OPEN, url=here)
    say(Notice.KEPT_IN, place=settings.kept_in)
    if (shared := shared_origin(settings, port)) is None:
        say(Notice.NO_NETWORK if everywhere else Notice.ONLY_HERE)
    elif settings.door == "open":
        say(Notice.FRIENDS, url=shared)
        origins = [origin_of(each, port) for each in addresses.lan_addresses() if everywhere]
        if others := [origin for origin in origins if origin != shared]:
            say(Notice.OTHER_ADDRESSES, urls=" | ".join(others))
        _print_qr_code(shared)
    if settings.door == "invited":
        say(Notice.DOOR_SHUT, url=shared or settings.public_base or here)
        _show_the_host_in(settings)
    if not is_page_open:
        _open_browser(settings, here)


def _show_the_host_in(settings: Settings) -> None:
    """A link is shown only on a terminal, as others may read a log."""
    from chaguan.hall.admin.host_link import new_host_link
    from chaguan.hall.recovery.models import MINUTES

    program = "chaguan" if shutil.which("chaguan") else f'"{sys.executable}" -m chaguan'
    place = f' --data "{settings.data.absolute()}"' if "data" in settings.model_fields_set else ""
    if settings.database_url:
        place = " --database-url URL"  # the real one holds a password
    say(Notice.HOST_COMMAND, command=f"{program} host-link{place}")
    if sys.stdout.isatty():
        with suppress(ChaguanError):  # a full disk must not keep the hall from opening
            link = new_host_link(settings)
            say(Notice.HOST_LINK, minutes=MINUTES["host"])
            print(link, flush=True)


def _print_qr_code(url: str) -> None:
    """In colours of its own, whatever the theme. Rich knows how each console takes them."""
    from rich.console import Console
    from rich.text import Text

    console, drawing = Console(soft_wrap=True), io.StringIO()
    if console.encoding.startswith("utf"):
        segno.make_qr(url).terminal(drawing, border=2, compact=True)  # it draws the light squares
        for row in drawing.getvalue().splitlines():
            console.print(Text(row, "#ffffff on #000000"))
