"""What ``chaguan serve`` does and says. Quick checks come first, and slow imports after them."""

import gc
import io
import threading
import time
import webbrowser
from contextlib import ExitStack
from typing import TYPE_CHECKING

import segno

from chaguan.hall import metrics
from chaguan.hall.addresses import origin_of, shared_origin
from chaguan.hall.listener import allow_many_sockets, listen
from chaguan.hall.logs import start_logging
from chaguan.hall.settings import Settings
from chaguan.hall.store.engines import open_engine
from chaguan.hall.store.locks import sole_use, use_of_postgresql

if TYPE_CHECKING:
    from chaguan.hall.house import House


def launch(settings: Settings, house: "House | None" = None) -> None:
    start_logging(settings.log_level)
    allow_many_sockets()
    with ExitStack() as held:
        gc.disable()  # until the hall opens: imports make much to scan, and little garbage
        held.callback(gc.enable)
        listener = held.enter_context(listen(settings.listen_on, settings.port))
        if settings.metrics_port is not None:
            metrics.serve(settings.metrics_port)
        if not settings.database_url:
            held.enter_context(sole_use(settings.data))
        engine = open_engine(settings)
        if settings.database_url:
            held.enter_context(use_of_postgresql(engine, as_cluster=bool(settings.redis_url)))
        _compile_if_needed()

        from chaguan.hall import server
        from chaguan.hall.house import House

        port = listener.getsockname()[1]
        server.run(settings, listener, engine, house or House(), lambda: welcome(settings, port))


def _compile_if_needed() -> None:
    from chaguan.hall import warmup

    if not (missing := warmup.uncompiled()):
        return
    from rich.console import Console

    console, started = Console(highlight=False, markup=False), time.monotonic()
    console.print("Compiling the games. This happens once, and takes up to a minute.")

    def report(name: str) -> None:
        console.print(f"  {name} is ready ({time.monotonic() - started:.0f} s)")

    with console.status("Compiling"):
        warmup.compile_games(missing, report)
        warmup.uncompiled()


def welcome(settings: Settings, port: int) -> None:
    everywhere = settings.listen_on in ("0.0.0.0", "::")
    here = origin_of("127.0.0.1" if everywhere else settings.listen_on, port)
    lines = [f"Chaguan is open at {here} (Ctrl-C stops it)"]
    lines.append(f"Accounts and games are kept in {settings.kept_in}")
    if shared := shared_origin(settings, port):
        lines += [f"Friends can join at {shared}", _qr_code(shared)]
    elif everywhere:
        lines.append("This machine is on no network, so nobody else can join yet.")
    else:
        lines.append("Only this machine can reach it. To let friends in, start it with --lan.")
    print(*lines, sep="\n", flush=True)
    if settings.browser:
        threading.Thread(target=webbrowser.open, args=[here], daemon=True).start()


def _qr_code(url: str) -> str:
    drawing = io.StringIO()
    segno.make_qr(url).terminal(drawing, border=2)
    return drawing.getvalue()
