"""Scoring the hardest two-wild hand that a search finds: in the library, by HTTP and by command."""

import json
import random
import socket
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

import httpx
from timing import machine

from chaguan import ChaguanError, wenling

CHAGUAN = [sys.executable, "-m", "chaguan"]
LOSERS = ["111222333444555p6p", "111222333444555s6s", "777888999p777888s6s"]


def milliseconds(call: Callable[[], object], times: int) -> list[float]:
    spent = []
    for _ in range(times):
        start = time.perf_counter()
        call()
        spent.append((time.perf_counter() - start) * 1e3)
    return spent


def hardest_table(tries: int = 2_000) -> dict[str, object]:
    """Hands of one suit have the most readings, and a drawn wild has the most places to go."""
    chance, costs = random.Random(0), []
    for _ in range(tries):
        ranks = "123456789"[chance.randrange(3) :][: chance.randrange(5, 10)]
        hand = "".join(sorted(chance.sample(ranks * 4, 15))) + "m1z"
        table = {
            "indicator": "1z",
            "dealer": 0,
            "win": {"seat": 0, "how": "self-draw", "tile": "1z"},
            "seats": [{"hand": tiles} for tiles in (hand, *LOSERS)],
        }
        with suppress(ChaguanError):
            costs.append((min(milliseconds(lambda table=table: wenling.score(table), 3)), table))
    return max(costs, key=lambda cost: cost[0])[1]


@contextmanager
def hall() -> Iterator[httpx.Client]:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with (
        tempfile.TemporaryDirectory() as data,
        httpx.Client(base_url=f"http://127.0.0.1:{port}", trust_env=False, timeout=120) as client,
    ):
        options = ["--port", str(port), "--data", data, "--no-browser"]
        server = subprocess.Popen([*CHAGUAN, "serve", *options], stdout=subprocess.DEVNULL)
        try:
            while server.poll() is None and not is_healthy(client):
                time.sleep(0.2)
            yield client
        finally:
            server.terminate()
            server.wait()


def is_healthy(client: httpx.Client) -> bool:
    try:
        return client.get("/healthz").is_success
    except httpx.TransportError:
        return False


def report(name: str, call: Callable[[], object], times: int) -> None:
    call()  # compile and load
    spent = milliseconds(call, times)
    print(f"| {name} | {statistics.median(spent):,.2f} | {max(spent):,.2f} |", flush=True)


def main() -> None:
    table = hardest_table()
    text = json.dumps(table)
    print(
        machine(), text, "| Interface | Median, ms | Slowest, ms |\n| --- | --: | --: |", sep="\n\n"
    )
    report("wenling.score", lambda: wenling.score(table), 500)
    with hall() as client:
        report(
            "HTTP", lambda: client.post("/api/wenling/score", json=table).raise_for_status(), 200
        )
    report(
        "chaguan score",
        lambda: subprocess.check_output([*CHAGUAN, "score", "-"], input=text, text=True),
        5,
    )


if __name__ == "__main__":
    main()
