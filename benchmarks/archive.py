"""How fast a hall with a long past starts, and answers for history, leaderboard and lobby."""

import argparse
import asyncio
import json
import random
import statistics
import sys
import tempfile
import time

from nodes import Node
from timing import machine
from wire import Visitor, played_record

from chaguan.core.registry import NAMES
from chaguan.hall.accounts import queries as account_queries
from chaguan.hall.common.keys import new_key
from chaguan.hall.common.settings import Settings
from chaguan.hall.points import ledger
from chaguan.hall.store.engines import open_engine

USERS = 20_000
HANDS_AT_ONCE = 10_000
PUBLIC_TABLES = 100
REQUESTS = 50
STARTS = 3


def store_hands(settings: Settings, count: int, regular: str) -> None:
    """Settled as the hall settles them. One regular has played in every tenth."""
    engine, records = open_engine(settings), [played_record(name) for name in NAMES]
    others = [new_key() for _ in range(USERS)]
    with engine.begin() as connection:
        for user_id in others:
            account_queries.add_guest(
                connection, account_queries.User(user_id, user_id[:8]), new_key()
            )

    def settlement(number: int) -> ledger.Settlement:
        players, gain = random.sample(others, 4), random.randint(-99, 99)
        players[0] = players[0] if number % 10 else regular
        outcome = {"stake": 1, "scores": [3 * gain, -gain, -gain, -gain], "finished_at": number}
        seats = tuple((player, None) for player in players)
        record = random.choice(records) | outcome
        return ledger.Settlement(new_key(), f"{number // 8:024}", number, record, seats, True)

    for first in range(0, count, HANDS_AT_ONCE):
        with engine.begin() as connection:
            numbers = range(first, min(count, first + HANDS_AT_ONCE))
            ledger.settle(connection, [settlement(number) for number in numbers])
        print(f"\r{numbers.stop} hands stored", end="", file=sys.stderr)
    print(file=sys.stderr)
    engine.dispose()


async def start_up_seconds(node: Node) -> float:
    times = []
    for _ in range(STARTS):
        node.kill()
        times.append(await node.start())
    return round(statistics.median(times), 2)


async def slowest_ms(visitor: Visitor, path: str) -> float:
    times = []
    for _ in range(REQUESTS):
        started = time.perf_counter()
        assert await visitor.request("GET", path)
        times.append(time.perf_counter() - started)
    return round(max(times) * 1000, 1)


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=1_000_000)
    parser.add_argument("--database-url", help="an empty PostgreSQL database, in place of SQLite")
    options = parser.parse_args()
    print(machine(), file=sys.stderr)
    with tempfile.TemporaryDirectory() as data:
        url = options.database_url
        async with Node(f"--database-url={url}" if url else f"--data={data}") as node:
            regular = await Visitor(node.port, 0).arrive()
            user_id = (await regular.request("GET", "/api/me"))["id"]
            result = {"hands": options.hands, "empty_start_s": await start_up_seconds(node)}
            node.kill()
            store_hands(Settings(data=data, database_url=url), options.hands, user_id)
            result["full_start_s"] = await start_up_seconds(node)
            for number in range(PUBLIC_TABLES):
                owner = await Visitor(node.port, number).arrive()
                await owner.request("POST", "/api/tables", {"game": NAMES[0], "public": True})
            paths = {
                "history_ms": "/api/me/hands",
                "old_history_ms": f"/api/me/hands?before={options.hands // 2}",
                "statistics_ms": "/api/me/statistics",
                "leaderboard_ms": f"/api/leaderboard/{NAMES[0]}",
                "lobby_ms": "/api/lobby",
            }
            for name, path in paths.items():
                result[name] = await slowest_ms(regular, path)
    print(json.dumps(result))


if __name__ == "__main__":
    asyncio.run(main())
