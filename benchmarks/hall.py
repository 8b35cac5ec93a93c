"""Load on one hall: circles playing both games over real sockets, with durable commits.

Each circle has five tables of four people, and one more who keeps its page open. A table makes one
action an interval. The time measured runs from sending an action until the last seat that may know
of it has heard. These tables have no bots, so none of that time is a deliberate pause. With
``--interval 0`` they play flat out.

It fails on any error, and on a figure above the limit given for it.
"""

import argparse
import asyncio
import gc
import json
import math
import random
import sys
import tempfile
import time
from typing import Any

import numpy as np
from nodes import Node
from players import Hall, Table, Tally, get_ready, open_circle
from timing import machine
from uvicorn.loops.auto import auto_loop_factory
from wire import Hand, HttpError, Page, Program, Visitor, played_record

from chaguan.core.registry import NAMES
from chaguan.hall.common.ports import allow_many_sockets

CLIENTS = {"page": Page, "program": Program}
TABLES_A_CIRCLE = 5
OPENING_AT_ONCE = 16
REVIEWERS = 8
SETTLING_SECONDS = 3
REPORT_SECONDS = 30
LONGEST_RETURN = 120  # seconds
LIMITED = ("p99_ms", "core_share", "peak_mb", "back_in_s")

Figures = dict[str, Any]


async def open_tables(hall: Hall, options: argparse.Namespace) -> list[Table]:
    tables: list[Table] = []
    firsts = iter(range(0, options.tables, TABLES_A_CIRCLE))

    async def open_some() -> None:
        for first in firsts:
            count = min(TABLES_A_CIRCLE, options.tables - first)
            tables.extend(await open_circle(hall, first, count, options.hands))

    await asyncio.gather(*(open_some() for _ in range(OPENING_AT_ONCE)))
    return tables


async def open_expert_table(hall: Hall, number: int) -> None:
    """Three experts, and a person on the autopilot who keeps the table awake."""
    person = await Visitor(hall.port, number).arrive()
    request = {"game": NAMES[number % len(NAMES)], "level": "expert"}
    table = (await person.request("POST", "/api/tables/solo", request))["id"]
    pressed: dict[int, object] = {}

    def see(hand: Hand, text: bytes) -> None:
        hall.tally.expert_frames += 1

    def hear(frame: dict[str, Any]) -> None:
        if frame["type"] == "room":
            get_ready(page, frame, pressed)
            if frame["room"]["phase"] == "playing" and not frame["autopilot"]:
                page.request("autopilot", on=True)

    page = Page(see, hear)
    await page.sit(person, table)


async def keep_reviewing(tally: Tally, port: int, number: int) -> None:
    """Ask for one new review after another."""
    while True:
        reviewer, record = (
            Visitor(port, number + tally.reviews),
            played_record(random.choice(NAMES)),
        )
        try:
            while (await reviewer.request("POST", "/api/reviews?seat=0", record))["moves"] is None:
                pass
        except HttpError as error:
            tally.errors[str(error)] += 1
            return
        tally.reviews += 1


async def measure(node: Node, options: argparse.Namespace) -> Figures:
    hall, started = Hall(node.port, CLIENTS[options.client]), time.perf_counter()
    tally, tables = hall.tally, await open_tables(hall, options)
    figures = {"tables": options.tables, "opened_in_s": round(time.perf_counter() - started, 1)}
    for number in range(options.experts):
        await open_expert_table(hall, options.tables + number)
    hall.tasks += [
        asyncio.create_task(keep_reviewing(tally, node.port, number))
        for number in range(REVIEWERS * options.reviews)
    ]
    gc.collect()
    gc.disable()  # or its pauses here would be counted against the server
    for table in tables:
        table.start(options.interval)
    await asyncio.sleep(SETTLING_SECONDS)

    figures |= await watch_play(node, tally, options.seconds)
    if options.experts or options.reviews:
        moves = round(tally.expert_frames / options.seconds)
        figures |= {"expert_moves_per_s": moves, "reviews": tally.reviews}
    idle_since = time.perf_counter() - options.interval - SETTLING_SECONDS
    tally.errors.update(stuck=sum(t.heard_at < idle_since for t in tables), dropped=tally.drops)
    if options.restart:
        figures |= await watch_restart(node, tables)
    for task in hall.tasks:
        task.cancel()
    return figures | {"errors": dict(+tally.errors)}


async def watch_play(node: Node, tally: Tally, seconds: float) -> Figures:
    del tally.latencies[:]
    tally.expert_frames = tally.reviews = 0
    started, cpu, own_cpu = time.perf_counter(), node.cpu_seconds(), time.process_time()
    memory, written = [node.megabytes()], node.bytes_written()
    for _ in range(math.ceil(seconds / REPORT_SECONDS)):
        await asyncio.sleep(min(started + seconds - time.perf_counter(), REPORT_SECONDS))
        memory.append(node.megabytes())
        print(f"{len(tally.latencies)} actions, {memory[-1]} MB", file=sys.stderr)
    seconds, cpu = time.perf_counter() - started, node.cpu_seconds() - cpu
    actions = max(len(tally.latencies), 1)
    p50, p99, worst = (np.percentile(tally.latencies or [seconds], [50, 99, 100]) * 1000).round(1)
    return {
        "actions_per_s": round(actions / seconds, 1),
        "p50_ms": p50,
        "p99_ms": p99,
        "max_ms": worst,
        "core_share": round(cpu / seconds, 2),
        "us_per_action": round(cpu / actions * 1e6),
        "disk_kb_per_action": round((node.bytes_written() - written) / actions / 1000, 1),
        "peak_mb": max(memory),
        "mb_over_time": memory[:: max(1, len(memory) // 10)],
        "clients_core_share": round((time.process_time() - own_cpu) / seconds, 2),
    }


async def watch_restart(node: Node, tables: list[Table]) -> Figures:
    """From a kill until every table has made an action that all four heard, start-up included."""
    killed_at = time.perf_counter()
    node.kill()
    starting = asyncio.create_task(node.start())  # not awaited: its health check must queue too
    since = killed_at + 1  # so that no frame of the old hall counts; none starts so soon
    while (waited := time.perf_counter() - killed_at) < LONGEST_RETURN:
        if all(table.heard_at > since for table in tables):
            break
        await asyncio.sleep(0.1)
    starting.cancel()
    return {"back_in_s": round(waited, 1), "return_cpu_s": round(node.cpu_seconds(), 1)}


def parse_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=250)
    parser.add_argument("--seconds", type=float, default=30, help="measured, once all are open")
    parser.add_argument("--interval", type=float, default=2, help="between a table's actions")
    parser.add_argument("--client", choices=CLIENTS, default="page", help="see wire.py")
    parser.add_argument("--restart", action="store_true", help="then kill it, and time the return")
    parser.add_argument("--hands", type=int, default=16, help="a match")
    parser.add_argument("--experts", type=int, default=0, help="more tables, of expert bots")
    parser.add_argument("--reviews", action="store_true", help="keep a queue of reviews waiting")
    parser.add_argument("--database-url", help="an empty PostgreSQL database, in place of SQLite")
    for name in LIMITED:
        parser.add_argument(f"--{name.replace('_', '-')}", type=float, default=math.inf)
    return parser.parse_args()


async def main() -> None:
    options = parse_options()
    print(machine(), file=sys.stderr)
    allow_many_sockets()
    with tempfile.TemporaryDirectory() as data:
        storage = (
            f"--database-url={options.database_url}" if options.database_url else f"--data={data}"
        )
        most = f"--max-tables={2 * options.tables + options.experts}"
        async with Node(storage, most, "--log-level=warning") as node:
            figures = await measure(node, options)
    print(json.dumps(figures))
    missed = [name for name in LIMITED if figures.get(name, 0) > getattr(options, name)]
    if missed or figures["errors"]:
        sys.exit(f"missed: {', '.join([*missed, *figures['errors']])}")


if __name__ == "__main__":
    with asyncio.Runner(loop_factory=auto_loop_factory()) as runner:
        runner.run(main())
