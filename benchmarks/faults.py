"""Kill a busy hall at random moments, and count what was lost.

Rooms, a circle's tables and a duplicate contest play at once.
With ``--cluster`` there are three nodes, and the faults also freeze a node, or crash Redis or
PostgreSQL. After each fault every table must move within ten seconds, or it counts as stuck.
"""

import argparse
import asyncio
import json
import random
import sys
import tempfile
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, suppress
from functools import partial
from itertools import cycle, islice
from pathlib import Path

from audit import COUNTS, Acknowledged, audit
from nodes import Node
from wire import Socket, Visitor, any_action, go_on

from chaguan.core.game import SEATS
from chaguan.core.registry import NAMES
from chaguan.hall.common.settings import Settings

NODES = 3
CONTEST_TABLES = 4
START_SECONDS = 40  # a contest takes 15
RECOVERY_SECONDS = 10
SILENCE_SECONDS = 3
THINKING_SECONDS = 0.05

Fault = Callable[[], Awaitable[None]]


class Player:
    """Plays at random, and connects to any node again when its socket closes or falls silent."""

    def __init__(self, visitor: Visitor, table: str, ports: list[int]) -> None:
        self.table = table
        self.acknowledged: list[Acknowledged] = []
        self.moved_at = 0.0
        self.is_done = False
        """A contest's table plays one match."""
        self.rollbacks = 0
        """How often the hall showed a position from before one that it had already shown."""
        self._visitor, self._ports = visitor, ports
        self._furthest = (0, 0)
        self._answered = -1
        self._sent: dict[int, Acknowledged] = {}

    async def play(self) -> None:
        while True:
            self._socket, self._contributed = Socket(self._hear), set[str]()
            self._heard_at = time.monotonic()
            with suppress(OSError):
                path = f"/api/tables/{self.table}/socket"
                await self._socket.open(self._visitor, path, random.choice(self._ports))
                while time.monotonic() < self._heard_at + SILENCE_SECONDS:
                    if (await asyncio.wait([self._socket.closed], timeout=1))[0]:
                        break
                    self._socket.send("ping")
                self._socket.abort()
            await asyncio.sleep(random.uniform(0.1, 0.5))

    def _hear(self, text: bytes) -> None:
        frame, self._heard_at = json.loads(text), time.monotonic()
        if frame["type"] == "room":
            self.is_done = bool(frame["room"]["contest"]) and frame["room"]["phase"] == "finished"
            go_on(self._socket, frame, self._contributed)
            if frame["autopilot"]:
                self._socket.send("autopilot", on=False)
        elif frame["type"] == "hand":
            self._see(frame)
        elif frame["type"] == "done" and frame["id"] is not None:
            self.acknowledged.append(self._sent.pop(frame["id"]))
            self._answered = frame["id"]
        elif frame["type"] == "refused" and frame["problem"]["code"] != "hall.errors.late":
            self._contributed.clear()  # what was refused is sent again with the next room frame

    def _see(self, frame: dict) -> None:
        view, decision = frame["view"], frame["decision"]
        position = frame["serial"], frame["history_from"] + len(view["history"])
        self.rollbacks += position < self._furthest or (decision or 10**18) <= self._answered
        if position > self._furthest:
            self._furthest, self.moved_at = position, time.monotonic()
        if decision is not None:
            action = any_action(view["legal_actions"])
            answer = Acknowledged(self.table, frame["serial"], view["seat"], action)
            delay = random.uniform(0, 2 * THINKING_SECONDS)
            self._sent.setdefault(decision, answer)
            asyncio.get_running_loop().call_later(delay, self._answer, decision)

    def _answer(self, decision: int) -> None:
        if answer := self._sent.get(decision):
            self._socket.send("act", id=decision, decision=decision, action=answer.action)


def options_of(game: str) -> dict[str, object]:
    return {"game": game, "hands": 3, "clock": 60, "speed": "fast"}


async def seat_in_rooms(ports: list[int], tables: int) -> list[Player]:
    """Every second table has a bot in one seat."""
    players = []
    for number in range(tables):
        port, with_bot = ports[number % len(ports)], number % 2
        people = [await Visitor(port, number).arrive() for _ in range(SEATS - with_bot)]
        room = await people[0].request("POST", "/api/tables", options_of(random.choice(NAMES)))
        if with_bot:
            await add_bot(people[0], room["id"])
        players += [Player(person, room["id"], ports) for person in people]
    return players


async def seat_in_a_circle(ports: list[int], tables: int) -> list[Player]:
    owner, games = await Visitor(ports[0], 0).arrive(), [options_of(name) for name in NAMES]
    circle = await owner.request("POST", "/api/circles", {"name": "Faults", "games": games})
    players = []
    for number in range(tables * SEATS):
        person = await Visitor(ports[number % len(ports)], number).arrive()
        await person.request("POST", f"/api/circle-links/{circle['link_key']}")
        wanted = {"game": NAMES[number // SEATS % len(NAMES)]}
        table = await person.request("POST", f"/api/circles/{circle['id']}/seat", wanted)
        players.append(Player(person, table["id"], ports))
    return players


async def seat_in_a_contest(ports: list[int]) -> list[Player]:
    director = await Visitor(ports[0], 0).arrive()
    format = {"game": NAMES[0], "venue": "online", "hands": 64, "clock": 60, "duplicate": True}
    made = await director.request("POST", "/api/contests", {"name": "Faults", "format": format})
    path = f"/api/contests/{made['contest']['id']}"
    link = await director.request("GET", f"{path}/link")
    people = [
        await Visitor(random.choice(ports), n).arrive() for n in range(CONTEST_TABLES * SEATS)
    ]
    for number, person in enumerate(people):
        await person.request("POST", f"/api/contest-links/{link['key']}", {"name": f"P{number}"})
    [drawn] = (await director.request("PUT", f"{path}/rounds/1"))["rounds"]
    await director.request("POST", f"{path}/rounds/1/start", {"key": drawn["key"]})
    return [
        Player(person, (await person.request("GET", path))["you"]["seat"]["online"], ports)
        for person in people
    ]


async def add_bot(owner: Visitor, table: str) -> None:
    frames: asyncio.Queue[bytes] = asyncio.Queue()
    socket = Socket(frames.put_nowait)
    await socket.open(owner, f"/api/tables/{table}/socket")
    await frames.get()
    socket.send("add_bot", seat=3)
    await frames.get()
    socket.abort()


async def still_after(
    players: list[Player], moment: float, patience: float = RECOVERY_SECONDS
) -> set[str]:
    """Wait for every table to move after that moment, and name those that do not in time."""
    still = {player.table for player in players}
    while still and time.monotonic() < moment + patience:
        await asyncio.sleep(0.05)
        still -= {player.table for player in players if player.moved_at > moment or player.is_done}
    return still


def faults_of(nodes: list[Node], *services: object) -> list[Fault]:
    async def kill_a_node() -> None:
        node = random.choice(nodes)
        node.kill()
        await node.start()

    async def freeze_a_node() -> None:
        node = random.choice(nodes)
        node.process.suspend()
        await asyncio.sleep(random.uniform(1, 8))
        node.process.resume()

    async def crash(service) -> None:
        service.stop()
        await asyncio.sleep(random.uniform(0, 3))
        await asyncio.to_thread(service.start)

    crashes = [partial(crash, service) for service in services]
    return [kill_a_node, freeze_a_node, *crashes] if services else [kill_a_node]


async def set_up(stack: AsyncExitStack, cluster: bool) -> tuple[list[Node], list[Fault], Settings]:
    if not cluster:
        data = stack.enter_context(tempfile.TemporaryDirectory())
        nodes = [await stack.enter_async_context(Node(f"--data={data}"))]
        return nodes, faults_of(nodes), Settings(data=data)

    sys.path.append(str(Path(__file__).parent.parent))
    from tests.hall.servers import Postgres, Redis

    postgres, redis = stack.enter_context(Postgres(durable=True)), stack.enter_context(Redis())
    url = postgres.new_database()
    flags = f"--database-url={url}", f"--redis-url={redis.url}", "--log-level=error"
    nodes = [await stack.enter_async_context(Node(*flags)) for _ in range(NODES)]
    return nodes, faults_of(nodes, redis, postgres), Settings(database_url=url)


async def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--kills", type=int, default=10, help="faults of all kinds")
    parser.add_argument("--cluster", action="store_true")
    parser.add_argument(
        "--tables", type=int, default=16, help="half in a circle, beside the contest"
    )
    options = parser.parse_args()

    async with AsyncExitStack() as stack:
        nodes, faults, settings = await set_up(stack, options.cluster)
        ports, half = [node.port for node in nodes], options.tables // 2
        players = await seat_in_a_contest(ports) + await seat_in_a_circle(ports, half)
        players += await seat_in_rooms(ports, options.tables - half)
        playing = [asyncio.create_task(player.play()) for player in players]
        stuck, slowest = await still_after(players, time.monotonic(), START_SECONDS), 0.0
        for number, fault in enumerate(islice(cycle(faults), options.kills), 1):
            await asyncio.sleep(random.uniform(0, 1))
            await fault()
            if number < options.kills and not options.cluster and random.random() < 0.25:
                continue  # the next kill falls among the reconnections
            stuck |= await still_after(players, ended := time.monotonic())
            slowest = max(slowest, recovery := time.monotonic() - ended)
            print(f"fault {number}: tables moved after {recovery:.1f} s", file=sys.stderr)
        for task in playing:
            task.cancel()
        acknowledged = [answer for player in players for answer in player.acknowledged]
        findings = audit(settings, acknowledged)

    findings["lost"] += sum(player.rollbacks for player in players)
    result = {"kills": options.kills, "acknowledged": len(acknowledged), **findings}
    print(
        json.dumps(result | {"stuck_tables": len(stuck), "slowest_recovery_s": round(slowest, 1)})
    )
    sys.exit(bool(stuck) or any(findings[name] for name in findings.keys() - COUNTS))


if __name__ == "__main__":
    asyncio.run(main())
