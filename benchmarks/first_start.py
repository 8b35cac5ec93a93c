"""How long a first start takes: ``chaguan serve`` with an empty cache and no data."""

import os
import socket
import subprocess
import sys
import threading
import time
from contextlib import suppress
from tempfile import TemporaryDirectory

import httpx
import psutil


def watch(hall: psutil.Popen, port: int, started: float, used: dict[str, float]) -> None:
    """Print when the port first gives each status, and note what each process has used."""
    statuses = set()
    with httpx.Client(trust_env=False) as http:
        while hall.poll() is None:
            with suppress(httpx.TransportError):
                if 200 not in statuses:
                    status = http.get(f"http://127.0.0.1:{port}/healthz").status_code
                    if status not in statuses:
                        event = "the hall opens" if status == 200 else "the waiting page answers"
                        print(f"{time.monotonic() - started:5.1f} s  {event}")
                    statuses.add(status)
            with suppress(psutil.Error):
                for process in hall, *hall.children():
                    name = "hall" if process is hall else " ".join(process.cmdline()[5:])
                    used[name] = sum(process.cpu_times()[:2])
            time.sleep(0.25)


def main() -> None:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    used: dict[str, float] = {}
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "chaguan", "serve", "--no-browser", "--log-level=debug"]
        command += [f"--port={port}", f"--data={folder}"]
        environment, started = os.environ | {"NUMBA_CACHE_DIR": folder}, time.monotonic()
        output = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE}
        with psutil.Popen(command, env=environment, text=True, **output) as hall:
            threading.Thread(target=watch, args=[hall, port, started, used], daemon=True).start()
            if not any("experts ready" in line for line in hall.stderr):
                sys.exit("the hall stopped")
            print(f"{time.monotonic() - started:5.1f} s  the experts are ready")
            hall.terminate()
    for name, seconds in used.items():
        print(f"{seconds:5.1f} s  of processor time: {name}")


if __name__ == "__main__":
    main()
