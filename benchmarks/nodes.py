"""`chaguan serve` in a process of its own, for a benchmark to watch, kill and freeze."""

import asyncio
import socket
import subprocess
import sys
import time
from contextlib import suppress

import psutil
from wire import HttpError, Visitor


class Node:
    def __init__(self, *flags: str) -> None:
        with socket.create_server(("127.0.0.1", 0)) as probe:
            self.port = probe.getsockname()[1]
        self._flags = [f"--port={self.port}", "--no-browser", "--trusted-proxy=127.0.0.1", *flags]

    async def __aenter__(self) -> "Node":
        await self.start()
        return self

    async def __aexit__(self, *_: object) -> None:
        self.kill()

    async def start(self) -> float:
        """Returns the seconds until it was healthy."""
        started = time.perf_counter()
        command = [sys.executable, "-m", "chaguan", "serve", *self._flags]
        self.process = psutil.Popen(command, stdout=subprocess.DEVNULL)
        while self.process.poll() is None:
            with suppress(OSError, HttpError):
                await Visitor(self.port, 0).request("GET", "/healthz")
                return time.perf_counter() - started
            await asyncio.sleep(0.02)
        raise SystemExit("the server did not start")

    def kill(self) -> None:
        with suppress(psutil.NoSuchProcess):
            for process in *self.process.children(), self.process:
                process.kill()
        self.process.wait()

    def cpu_seconds(self) -> float:
        return float(sum(self.process.cpu_times()[:2]))

    def megabytes(self) -> int:
        return round(self.process.memory_info().rss / 1e6)

    def bytes_written(self) -> int:
        """To the disk. macOS does not tell."""
        counters = getattr(self.process, "io_counters", None)
        return counters().write_bytes if counters else 0
