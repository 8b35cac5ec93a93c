"""Load on one hall: real games of both kinds, over real sockets, with durable commits.

Each table has four people and makes one action an interval. The time measured runs from sending an
action until the last seat that may know of it has heard. These tables have no bots, so none of that
time is a deliberate pause. With ``--interval 0`` tables play flat out, which finds saturation.

Each person sends what a page sends: a request for aids after every view, and a ping every 5 s.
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
from array import array
from collections import Counter
from dataclasses import dataclass, field
from functools import partial
from typing import Any

import numpy as np
from nodes import Node
from timing import machine
from uvicorn.loops.auto import auto_loop_factory
from wire import Hand, HttpError, Page, Visitor, any_action, played_record

from chaguan.core.game import SEATS
from chaguan.core.registry import NAMES
from chaguan.hall.common.ports import allow_many_sockets

OPENING_AT_ONCE = 16
REVIEWERS = 8
SETTLING_SECONDS = 5
REPORT_SECONDS = 30


@dataclass
class Tally:
    latencies: array = field(default_factory=lambda: array("d"))
    aids_latencies: array = field(default_factory=lambda: array("d"))
    errors: Counter[str] = field(default_factory=Counter)
    expert_frames: int = 0
    reviews: int = 0


class People:
    """Four who each answer at random. After a match they leave, and open another table."""

    def __init__(self, tally: Tally, options: argparse.Namespace, port: int, number: int) -> None:
        self._tally, self._interval = tally, options.interval
        self._room = {"game": NAMES[number % len(NAMES)], "hands": options.hands, "clock": 60}
        self._people = [Visitor(port, number) for _ in range(SEATS)]
        self._loop = asyncio.get_running_loop()
        self._questions: dict[int, bytes] = {}
        self._unheard: set[int] = set()
        self._actor, self.sent_at = 0, 0.0
        self._is_due, self._due_at = False, 0.0

    async def arrive(self) -> None:
        for person in self._people:
            await person.arrive()
        await self._sit_down()
        self._matches = asyncio.create_task(self._keep_playing())
        self._due_at = self._loop.time() + random.uniform(0, self._interval)
        self._loop.call_at(self._due_at, self._come_due)

    async def _sit_down(self) -> None:
        table = (await self._people[0].request("POST", "/api/tables", self._room))["id"]
        self._sockets = [
            Page(
                partial(self._see, player),
                partial(self._hear, player),
                self._tally.aids_latencies.append,
            )
            for player in range(SEATS)
        ]
        self._dismissed = 0
        for person, socket in zip(self._people, self._sockets, strict=True):
            await socket.open(person, table)

    async def _keep_playing(self) -> None:
        while await asyncio.wait([each.closed for each in self._sockets]):
            if self._dismissed < SEATS:
                self._tally.errors["disconnected"] += 1
                return
            await self._sit_down()

    def _see(self, player: int, hand: Hand, text: bytes) -> None:
        if hand.decision is None:
            self._questions.pop(player, None)
        else:
            self._questions[player] = text  # only the one that is answered gets parsed in full
        self._note_heard(player, hand)
        self._act_if_due()

    def _hear(self, player: int, frame: dict[str, Any]) -> None:
        match frame:
            case {"type": "closed"}:
                self._dismissed += 1
            case {"type": "refused", "problem": {"code": code}}:
                self._tally.errors[code] += 1
            case {"type": "room", "room": {"phase": "finished", "seats": seats}}:
                if all(seats):
                    self._sockets[player].request("leave")
            case {"type": "room", "room": room}:
                self._sockets[player].get_ready(room)

    def _note_heard(self, player: int, hand: Hand) -> None:
        if player not in self._unheard:
            return
        self._unheard.remove(player)
        # A passed claim or 报到 may add nothing to the history, and then only its seat hears of it.
        if player == self._actor and not hand.view.history and not hand.view.scores:
            self._unheard.clear()
        if not self._unheard:
            self._tally.latencies.append(time.perf_counter() - self.sent_at)

    def _come_due(self) -> None:
        self._is_due = True
        self._act_if_due()

    def _act_if_due(self) -> None:
        if not self._is_due or self._unheard or not self._questions:
            return
        self._actor, text = self._questions.popitem()
        frame = json.loads(text)
        action = any_action(frame["view"]["legal_actions"])
        self._unheard, self._is_due = set(range(SEATS)), False
        self.sent_at = time.perf_counter()
        self._sockets[self._actor].request("act", decision=frame["decision"], action=action)
        self._due_at = max(self._due_at + self._interval, self._loop.time())
        self._loop.call_at(self._due_at, self._come_due)


async def open_expert_table(tally: Tally, port: int, number: int) -> None:
    """Three experts, and a person on the autopilot who keeps the table awake."""
    person = await Visitor(port, number).arrive()
    request = {"game": NAMES[number % len(NAMES)], "level": "expert"}
    table = (await person.request("POST", "/api/tables/solo", request))["id"]

    def see(hand: Hand, text: bytes) -> None:
        tally.expert_frames += 1

    def hear(frame: dict[str, Any]) -> None:
        if frame["type"] == "room":
            page.get_ready(room := frame["room"])
            if room["phase"] == "finished" and not room["seats"][frame["seat"]]["ready"]:
                page.request("ready", ready=True)
            elif room["phase"] == "playing" and not frame["autopilot"]:
                page.request("autopilot", on=True)

    page = Page(see, hear)
    await page.open(person, table)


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


async def measure(node: Node, options: argparse.Namespace) -> dict[str, object]:
    tally, started = Tally(), time.perf_counter()
    tables = [People(tally, options, node.port, number) for number in range(options.tables)]
    unopened = iter(tables)

    async def open_some() -> None:
        for table in unopened:
            await table.arrive()

    await asyncio.gather(*(open_some() for _ in range(OPENING_AT_ONCE)))
    for number in range(options.experts):
        await open_expert_table(tally, node.port, options.tables + number)
    reviewers = [
        asyncio.create_task(keep_reviewing(tally, node.port, number))
        for number in range(REVIEWERS * options.reviews)
    ]
    ramp_up = time.perf_counter() - started
    await asyncio.sleep(SETTLING_SECONDS)

    gc.collect()
    gc.freeze()  # or its pauses here would be counted against the server
    del tally.latencies[:], tally.aids_latencies[:]
    tally.expert_frames = tally.reviews = 0
    started, cpu, own_cpu = time.perf_counter(), node.cpu_seconds(), time.process_time()
    memory = await watch(node, tally, options.seconds)
    seconds, actions = time.perf_counter() - started, len(tally.latencies)

    for reviewer in reviewers:
        reviewer.cancel()
    idle_since = time.perf_counter() - options.interval - SETTLING_SECONDS
    if stuck := sum(table.sent_at < idle_since for table in tables):
        tally.errors["stuck"] = stuck
    if tally.errors:
        print(dict(tally.errors), file=sys.stderr)
    p50, p99, worst = (np.percentile(tally.latencies or [np.inf], [50, 99, 100]) * 1000).round(1)
    beside = {"expert_moves_per_s": round(tally.expert_frames / seconds), "reviews": tally.reviews}
    return {
        "tables": options.tables,
        "actions_per_s": round(actions / seconds, 1),
        "p50_ms": p50,
        "p99_ms": p99,
        "max_ms": worst,
        "aids_per_s": round(len(tally.aids_latencies) / seconds),
        "aids_p99_ms": (np.percentile(tally.aids_latencies or [np.inf], 99) * 1000).round(1),
        "errors": tally.errors.total(),
        "peak_mb": max(memory),
        "mb_over_time": memory[:: max(1, len(memory) // 10)],
        "server_us_per_action": round((node.cpu_seconds() - cpu) / max(actions, 1) * 1e6),
        "client_us_per_action": round((time.process_time() - own_cpu) / max(actions, 1) * 1e6),
        "ramp_up_s": round(ramp_up),
        **(beside if options.experts or options.reviews else {}),
    }


async def watch(node: Node, tally: Tally, seconds: float) -> list[int]:
    """Let the time pass, and return the server's memory at each report."""
    memory, end = [node.megabytes()], time.perf_counter() + seconds
    for _ in range(math.ceil(seconds / REPORT_SECONDS)):
        await asyncio.sleep(min(end - time.perf_counter(), REPORT_SECONDS))
        memory.append(node.megabytes())
        print(f"{len(tally.latencies)} actions, {memory[-1]} MB", file=sys.stderr)
    return memory


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--tables", type=int, default=250)
    parser.add_argument("--seconds", type=float, default=30, help="measured, after the ramp-up")
    parser.add_argument("--interval", type=float, default=2, help="between a table's actions")
    parser.add_argument("--hands", type=int, default=16, help="a match; few make tables turn over")
    parser.add_argument("--experts", type=int, default=0, help="more tables, of expert bots")
    parser.add_argument("--reviews", action="store_true", help="keep a queue of reviews waiting")
    parser.add_argument("--database-url", help="an empty PostgreSQL database, in place of SQLite")
    options = parser.parse_args()
    print(machine(), file=sys.stderr)
    allow_many_sockets()
    with tempfile.TemporaryDirectory() as data:
        storage = (
            f"--database-url={options.database_url}" if options.database_url else f"--data={data}"
        )
        async with Node(storage, f"--max-tables={2 * options.tables + options.experts}") as node:
            result = await measure(node, options)
    print(json.dumps(result))


if __name__ == "__main__":
    with asyncio.Runner(loop_factory=auto_loop_factory()) as runner:
        runner.run(main())
