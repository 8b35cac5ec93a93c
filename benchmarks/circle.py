"""How fast each page of a large, old circle answers. At worst all its hands are in one month."""

import argparse
import asyncio
import json
import random
import statistics
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable, Iterator
from datetime import datetime
from functools import partial
from itertools import islice

import httpx
from nodes import Node
from timing import machine
from websockets.asyncio.client import connect
from wire import Visitor, played_record

from chaguan.core.registry import NAMES, game_spec
from chaguan.hall.common.keys import new_key
from chaguan.hall.common.settings import Settings
from chaguan.hall.points import ledger
from chaguan.hall.store.engines import open_engine

FIRST_EVENING = datetime.fromisoformat("2025-01-01T05:00+08:00").timestamp()
HANDS_A_MATCH = 8
HANDS_AT_ONCE = 2_000  # the hall ends a PostgreSQL transaction that idles for seconds
REQUESTS = 50


def hands_of(circle: str, members: list[str], count: int, days: int) -> Iterator[ledger.Settlement]:
    """Both games, with every member in every period, and every count of the game in each hand."""
    chance, records = random.Random(0), [played_record(name) for name in NAMES]
    for first in range(0, count, HANDS_A_MATCH):
        table, record = new_key(), chance.choice(records)
        seats = tuple((member, None) for member in chance.sample(members, 4))
        for number in range(first, min(count, first + HANDS_A_MATCH)):
            gain, moment = chance.randint(1, 99), FIRST_EVENING + 86_400 * days * number / count
            outcome = {"stake": 1, "scores": [3 * gain, -gain, -gain, -gain], "finished_at": moment}
            counts = tuple((chance.randrange(4), name) for name in game_spec(record["game"]).counts)
            hand = (new_key(), table, number, record | outcome, seats, False, (0,), first)
            yield ledger.Settlement(*hand, circle_id=circle, counts=counts)


def store(settings: Settings, hands: Iterator[ledger.Settlement]) -> None:
    engine = open_engine(settings)
    while some := list(islice(hands, HANDS_AT_ONCE)):
        with engine.begin() as connection:
            ledger.settle(connection, some)
    engine.dispose()


async def found_circle(port: int, size: int) -> tuple[Visitor, str, list[str]]:
    """Its owner, its id and its members' ids."""
    people = [await Visitor(port, number).arrive() for number in range(size)]
    games = [{"game": name} for name in NAMES]
    settings = {"name": "陈家", "time_zone": "Asia/Shanghai", "games": games}
    circle = await people[0].request("POST", "/api/circles", settings)
    for each in people[1:]:
        await each.request("POST", f"/api/circle-links/{circle['link_key']}")
    return people[0], circle["id"], [(await p.request("GET", "/api/me"))["id"] for p in people]


async def measure(node: Node, ask: Callable[[], Awaitable[object]]) -> dict[str, float]:
    """The processor time is the hall's own, and so leaves out PostgreSQL's."""
    times, used = [], node.cpu_seconds()
    for _ in range(REQUESTS):
        started = time.perf_counter()
        await ask()
        times.append(time.perf_counter() - started)
    cpu = (node.cpu_seconds() - used) / REQUESTS
    found = {"median_ms": statistics.median(times), "slowest_ms": max(times), "cpu_ms": cpu}
    return {name: round(seconds * 1000, 1) for name, seconds in found.items()}


async def measure_pages(node: Node, owner: Visitor, circle: str) -> dict[str, dict[str, float]]:
    base, cookie = f"/api/circles/{circle}", {"Cookie": owner.cookie}
    pad = await owner.request("POST", "/api/pads", {"game": NAMES[0], "names": [*"甲乙丙丁"]})
    paths = {
        "own_circles": "/api/me/circles",
        "circle": base,
        "invitation": f"{base}/link",
        "evening": f"{base}/results",
        "week": f"{base}/results?period=week",
        "month": f"{base}/results?period=month",
        "matches": f"{base}/results/matches?period=month",
        "oldest_matches": f"{base}/results/matches?period=month&before={FIRST_EVENING + 86_400}",
        "csv": f"{base}/results/csv?period=month",
        "pad_matching": f"{base}/pads/{pad['key']}",
        "own_matches": "/api/me/matches",
    }
    address = f"127.0.0.1:{node.port}"

    async def open_feed() -> None:
        url = f"ws://{address}{base}/socket"
        async with connect(url, additional_headers=cookie, proxy=None) as socket:
            while "members" not in json.loads(await socket.recv()):
                pass

    async with httpx.AsyncClient(headers=cookie, trust_env=False) as client:

        async def get(path: str) -> None:
            (await client.get(f"http://{address}{path}")).raise_for_status()

        asks = {name: partial(get, path) for name, path in paths.items()}
        return {n: await measure(node, ask) for n, ask in {**asks, "feed": open_feed}.items()}


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--members", type=int, default=200)
    parser.add_argument("--hands", type=int, default=100_000)
    parser.add_argument("--days", type=int, default=31)
    parser.add_argument("--database-url", help="an empty PostgreSQL database, in place of SQLite")
    options = parser.parse_args()
    print(machine(), file=sys.stderr)
    with tempfile.TemporaryDirectory() as data:
        url = options.database_url
        async with Node(f"--database-url={url}" if url else f"--data={data}") as node:
            owner, circle, members = await found_circle(node.port, options.members)
            node.kill()
            hands = hands_of(circle, members, options.hands, options.days)
            store(Settings(data=data, database_url=url), hands)
            await node.start()
            result = await measure_pages(node, owner, circle)
    print(json.dumps(result))


if __name__ == "__main__":
    asyncio.run(main())
