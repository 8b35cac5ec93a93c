"""The people of the load benchmark: circles, whose tables answer at random and keep a pace."""

import asyncio
import json
import random
import time
from array import array
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from wire import Hand, Seat, Socket, Visitor, any_action

from chaguan.core.game import SEATS
from chaguan.core.registry import NAMES

LONGEST_RETRY = 3  # seconds
FIRST_INTERVAL = 100.0  # while other tables are still opening, so that no clock runs out


@dataclass
class Tally:
    latencies: array = field(default_factory=lambda: array("d"))
    errors: Counter[str] = field(default_factory=Counter)
    drops: int = 0
    expert_frames: int = 0
    reviews: int = 0


@dataclass
class Hall:
    port: int
    client: type[Seat]
    tally: Tally = field(default_factory=Tally)
    tasks: list[asyncio.Task[None]] = field(default_factory=list)

    def stay_connected(self, connect) -> None:
        """Keep calling this for a socket, with the waits that a page makes."""

        async def keep_on() -> None:
            wait = shortest = random.uniform(0.3, 0.6)
            while True:
                with suppress(OSError):
                    await (await connect()).closed
                    self.tally.drops, wait = self.tally.drops + 1, shortest
                await asyncio.sleep(wait)
                wait = min(1.3 * wait, LONGEST_RETRY)

        self.tasks.append(asyncio.create_task(keep_on()))


def get_ready(seat: Seat, frame: dict[str, Any], pressed: dict[int, object]) -> None:
    """Press the button, once for each wait."""
    room, number = frame["room"], frame["seat"]
    wait = seat, room["phase"], room["commitment"]
    is_wanted = room["phase"] != "playing" and not room["seats"][number]["ready"]
    if is_wanted and pressed.get(number) != wait:
        seat.get_ready()
    pressed[number] = wait


class Table:
    """Four people, one of whom acts each interval, once all have heard of the last action."""

    def __init__(self, hall: Hall, table: str, people: list[Visitor]) -> None:
        self.dealt = asyncio.Event()
        self.heard_at = 0.0
        """When all had heard of the latest action."""
        self._hall = hall
        self._loop = asyncio.get_running_loop()
        self._seats: dict[int, Seat] = {}
        self._absent = set(range(SEATS))
        self._pressed: dict[int, object] = {}
        self._questions: dict[int, bytes] = {}
        self._unheard: set[int] = set()
        self._actor, self._sent_at = 0, 0.0
        self._is_due, self._interval = False, FIRST_INTERVAL
        self._due_at = self._loop.time() + FIRST_INTERVAL
        self._timer = self._loop.call_at(self._due_at, self._come_due)
        for player, person in enumerate(people):
            hall.stay_connected(partial(self._connect, player, person, table))

    def start(self, interval: float) -> None:
        """Go on at this pace."""
        self._timer.cancel()
        self._interval, self._due_at = interval, self._loop.time() + random.uniform(0, interval)
        self._timer = self._loop.call_at(self._due_at, self._come_due)

    async def _connect(self, player: int, person: Visitor, table: str) -> Seat:
        seat = self._hall.client(partial(self._see, player), partial(self._hear, player))
        self._seats[player] = seat
        seat.closed.add_done_callback(lambda _: self._drop(player))
        await seat.sit(person, table)
        return seat

    def _drop(self, player: int) -> None:
        self._absent.add(player)
        self._unheard.clear()

    def _see(self, player: int, hand: Hand, text: bytes) -> None:
        if hand.decision is None:
            self._questions.pop(player, None)
        else:
            self._questions[player] = text  # only the one that is answered gets parsed in full
        self._absent.discard(player)
        if not self._absent:
            self.dealt.set()
        self._note_heard(player, hand)
        self._act_if_due()

    def _hear(self, player: int, frame: dict[str, Any]) -> None:
        if frame["type"] == "room":
            get_ready(self._seats[player], frame, self._pressed)
        elif frame["type"] in ("refused", "closed"):
            self._hall.tally.errors[frame["problem"]["code"]] += 1

    def _note_heard(self, player: int, hand: Hand) -> None:
        if player not in self._unheard:
            return
        self._unheard.remove(player)
        # A passed claim or 报到 may add nothing to the history, and then only its seat hears of it.
        if player == self._actor and not hand.view.history and not hand.view.scores:
            self._unheard.clear()
        if not self._unheard:
            self.heard_at = time.perf_counter()
            self._hall.tally.latencies.append(self.heard_at - self._sent_at)

    def _come_due(self) -> None:
        self._is_due = True
        self._act_if_due()

    def _act_if_due(self) -> None:
        if not self._is_due or self._absent or self._unheard or not self._questions:
            return
        self._actor, text = self._questions.popitem()
        frame = json.loads(text)
        action = any_action(frame["view"]["legal_actions"])
        self._unheard, self._is_due = set(range(SEATS)), False
        self._sent_at = time.perf_counter()
        self._seats[self._actor].act(frame["decision"], action)
        self._due_at = max(self._due_at + self._interval, self._loop.time())
        self._timer = self._loop.call_at(self._due_at, self._come_due)


async def open_circle(hall: Hall, household: int, tables: int, hands: int) -> list[Table]:
    """Its owner keeps its page open, and its members join and sit down at both games in turn."""
    owner = await Visitor(hall.port, household).arrive()
    games = [{"game": name, "hands": hands, "clock": 120} for name in NAMES]
    circle = await owner.request("POST", "/api/circles", {"name": "Load", "games": games})
    path = f"/api/circles/{circle['id']}"

    async def look_on() -> Socket:
        socket = Socket(lambda text: None)
        await socket.open(owner, f"{path}/socket")
        return socket

    hall.stay_connected(look_on)
    opened = []
    for number in range(tables):
        people, game = [], NAMES[(household + number) % len(NAMES)]
        for _ in range(SEATS):
            people.append(person := await Visitor(hall.port, household).arrive())
            await person.request("POST", f"/api/circle-links/{circle['link_key']}")
            seat = await person.request("POST", f"{path}/seat", {"game": game})
        opened.append(table := Table(hall, seat["id"], people))
        await table.dealt.wait()
    return opened
