"""How fast a hall answers for the progress of one with a long past, and for a reviewed hand.

The hands repeat a few that an easy bot played, each with its real verdicts.
"""

import argparse
import asyncio
import json
import statistics
import sys
import tempfile
import time
from typing import Any

from nodes import Node
from sqlalchemy import Connection, func, select
from timing import machine
from wire import Visitor

import chaguan
from chaguan.bots.review import review
from chaguan.core.fairness import METHOD
from chaguan.core.registry import NAMES
from chaguan.hall.common.keys import new_key
from chaguan.hall.common.settings import Settings
from chaguan.hall.points import ledger
from chaguan.hall.progress import queries
from chaguan.hall.store.engines import open_engine
from chaguan.hall.store.schema import reviews
from chaguan.hall.study.queries import store_review

DISTINCT_HANDS = 8
MATCH_HANDS = 16
REQUESTS = 50

SOURCE = {"method": METHOD, "commitment": "", "secret": "", "contributions": [], "dealer": 0}


def played(name: str, seed: int) -> dict[str, Any]:
    game, bot = chaguan.new_game(name, seed), chaguan.new_bot(name, "easy", seed)
    while game.waiting:
        game.play(seat := game.waiting[0], bot.choose(game.view(seat)))
    return game.record() | {"stake": 1, "scores": game.scores, "fairness": SOURCE}


def store_hands(connection: Connection, user_id: str, name: str, count: int) -> str:
    """As the hall stores them. Returns the id of the latest."""
    records = [played(name, seed) for seed in range(DISTINCT_HANDS)]
    verdicts = [review(record, 0) for record in records]
    seats, ids = ((user_id, None), *[(None, "easy")] * 3), [new_key() for _ in range(count)]
    for number, hand_id in enumerate(ids):
        record, moves = records[number % DISTINCT_HANDS], verdicts[number % DISTINCT_HANDS]
        table, own = ids[number - number % MATCH_HANDS], tuple(move.number for move in moves)
        hand = hand_id, table, number, record | {"finished_at": number}, seats, False
        ledger.settle(connection, [ledger.Settlement(*hand, own_moves=(own, (), (), ()))])
        queries.save(connection, user_id, name, (hand_id, 0), moves, 1)
        if number >= count - queries.REVIEWED_HANDS:
            store_review(connection, hand_id, 0, name, moves)
    return ids[-1]


async def milliseconds(visitor: Visitor, path: str) -> dict[str, float]:
    await visitor.request("GET", path)
    times = []
    for _ in range(REQUESTS):
        started = time.perf_counter()
        await visitor.request("GET", path)
        times.append(1000 * (time.perf_counter() - started))
    return {"median": round(statistics.median(times), 1), "slowest": round(max(times), 1)}


async def until_idle(node: Node) -> None:
    """A hall that has just started is still loading its experts."""
    used = 0.0
    while (now := node.cpu_seconds()) - used > 0.02:
        used = now
        await asyncio.sleep(1)


async def measure(name: str, hands: int, node: Node, settings: Settings) -> dict[str, Any]:
    visitor = await Visitor(node.port, 0).arrive()
    user_id, engine = (await visitor.request("GET", "/api/me"))["id"], open_engine(settings)
    node.kill()
    with engine.begin() as connection:
        latest = store_hands(connection, user_id, name, hands)
        size = select(func.length(reviews.c.verdicts)).where(reviews.c.hand_id == latest)
        result = {"game": name, "hands": hands, "review_bytes": connection.scalar(size)}
    engine.dispose()
    await node.start()
    await until_idle(node)
    for label, path in {
        "progress": f"/api/me/progress/{name}",
        "match": f"/api/me/matches/{latest}/review",
        "replay": f"/api/hands/{latest}/replay",
        "review": f"/api/hands/{latest}/review?seat=0",
    }.items():
        used = node.cpu_seconds()
        result[f"{label}_ms"] = await milliseconds(visitor, path)
        result[f"{label}_ms"]["cpu"] = round(1000 * (node.cpu_seconds() - used) / (REQUESTS + 1), 1)
    return result


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--game", choices=NAMES, action="append")
    parser.add_argument("--hands", type=int, default=10_000)
    parser.add_argument("--database-url", help="an empty PostgreSQL database, in place of SQLite")
    options = parser.parse_args()
    print(machine(), file=sys.stderr)
    with tempfile.TemporaryDirectory() as data:
        url = options.database_url
        settings = Settings(data=data, database_url=url)
        async with Node(f"--database-url={url}" if url else f"--data={data}") as node:
            for name in options.game or NAMES:
                print(json.dumps(await measure(name, options.hands, node, settings)))


if __name__ == "__main__":
    asyncio.run(main())
