"""A client for the hall's benchmarks that costs little, as it shares its cores with the server."""

import asyncio
import json
import random
import secrets
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

import msgspec

import chaguan

_TEXT, _CLOSE, _PING, _PONG = 1, 8, 9, 10
_NO_MASK = bytes(4)
HEARTBEAT_SECONDS = 5
_HANDSHAKE_SECONDS = 8


class HttpError(Exception):
    pass


@dataclass
class Visitor:
    """Each household has an address of its own, which the hall believes as it would a proxy."""

    port: int
    household: int
    cookie: str = ""

    async def request(self, method: str, path: str, body: object = None) -> Any:
        content = b"" if body is None else json.dumps(body).encode()
        extra = f"Content-Type: application/json\r\nContent-Length: {len(content)}\r\n"
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        writer.write(self.head(method, path, extra + "Connection: close\r\n") + content)
        head, _, answer = (await reader.read()).partition(b"\r\n\r\n")
        writer.close()
        if not head.startswith(b"HTTP/1.1 2"):
            raise HttpError(f"{path}: {answer.decode()}")
        if b"set-cookie: " in head:
            self.cookie = head.partition(b"set-cookie: ")[2].partition(b";")[0].decode()
        return json.loads(answer or "null")

    async def arrive(self) -> "Visitor":
        await self.request("POST", "/api/session", {})
        return self

    def head(self, method: str, path: str, extra: str) -> bytes:
        address = "10.{}.{}.{}".format(*self.household.to_bytes(3))
        known = f"Host: 127.0.0.1\r\nX-Forwarded-For: {address}\r\nCookie: {self.cookie}\r\n"
        return f"{method} {path} HTTP/1.1\r\n{known}{extra}\r\n".encode()


class Socket(asyncio.Protocol):
    """Just enough of WebSocket: whole text frames, pings, and a close."""

    def __init__(self, hear: Callable[[bytes], None]) -> None:
        self._loop = asyncio.get_running_loop()
        self.closed = self._loop.create_future()
        self._hear = hear
        self._unread = b""
        self._upgraded = False

    async def open(self, visitor: Visitor, path: str, port: int | None = None) -> None:
        self._transport, _ = await self._loop.create_connection(
            lambda: self, "127.0.0.1", port or visitor.port
        )
        upgrade = (
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: Y2hhZ3VhbiBiZW5jaG1hcg==\r\n"
        )
        self._transport.write(visitor.head("GET", path, upgrade))

    def send(self, kind: str, **fields: object) -> None:
        self._write(_TEXT, msgspec.json.encode({"type": kind, **fields}))

    def abort(self) -> None:
        self._transport.abort()

    def data_received(self, data: bytes) -> None:
        data = self._unread + data
        if not self._upgraded:
            _, ended, rest = data.partition(b"\r\n\r\n")
            self._upgraded, data = bool(ended), rest if ended else data
        while self._upgraded and len(data) >= 2:
            start = {126: 4, 127: 10}.get(data[1], 2)
            end = start + (int.from_bytes(data[2:start]) if start > 2 else data[1])
            if len(data) < end:
                break
            self._receive(data[0] & 15, data[start:end])
            data = data[end:]
        self._unread = data

    def connection_lost(self, error: Exception | None) -> None:
        if not self.closed.done():
            self.closed.set_result(None)

    def _receive(self, kind: int, payload: bytes) -> None:
        if kind == _TEXT:
            self._hear(payload)
        elif kind == _PING:
            self._write(_PONG, payload)
        elif kind == _CLOSE:
            self._transport.close()

    def _write(self, kind: int, payload: bytes) -> None:
        if self._upgraded and not self._transport.is_closing():
            size = len(payload)
            length = bytes([128 | size]) if size < 126 else bytes([128 | 126]) + size.to_bytes(2)
            self._transport.write(bytes([128 | kind]) + length + _NO_MASK + payload)


class _Glimpse(msgspec.Struct):
    legal_actions: list[msgspec.Raw]
    history: list[msgspec.Raw]
    scores: object


class Hand(msgspec.Struct):
    """The little of a hand frame that decides what is sent. The rest is skipped unparsed."""

    decision: int | None
    view: _Glimpse


class Seat(Socket):
    """A seated player's connection. Each kind of client says what it sends unasked."""

    query = ""

    def __init__(
        self, on_hand: Callable[[Hand, bytes], None], on_other: Callable[[dict[str, Any]], None]
    ) -> None:
        super().__init__(self.hear)
        self._on_hand, self._on_other = on_hand, on_other
        self._ids = count(1)
        self._randomness = secrets.token_hex(16)
        self._contributed_to: object = None
        self._heard_at = self._loop.time()
        self._room: dict[str, Any] = {}

    async def sit(self, visitor: Visitor, table: str) -> None:
        async with asyncio.timeout_at(deadline := self._loop.time() + _HANDSHAKE_SECONDS):
            await self.open(visitor, f"/api/tables/{table}/socket{self.query}")
        self._loop.call_at(deadline, lambda: self._upgraded or self.abort())
        self._loop.call_later(HEARTBEAT_SECONDS, self.beat)

    def request(self, kind: str, **fields: object) -> None:
        """With an id, as the page sends every command, so that the hall answers it."""
        self.send(kind, id=next(self._ids), **fields)

    def get_ready(self) -> None:
        self.request("ready", ready=True)

    def act(self, decision: int, action: str) -> None:
        self.request("act", decision=decision, action=action, hinted=False)

    def beat(self) -> None:
        raise NotImplementedError

    def wants_aids(self, hand: Hand) -> bool:
        """At a decision of its own."""
        raise NotImplementedError

    def hear(self, text: bytes) -> None:
        self._heard_at = self._loop.time()
        if text.startswith(b'{"type":"hand"'):
            hand = msgspec.json.decode(text, type=Hand)
            if hand.decision is not None and self.wants_aids(hand):
                self.request("aids")
            self._on_hand(hand, text)
        elif not text.startswith((b'{"type":"done"', b'{"type":"aids"')):
            if (frame := msgspec.json.decode(text))["type"] == "room":
                self._hear_room(frame["room"])
            self._on_other(frame)

    def _hear_room(self, room: dict[str, Any]) -> None:
        self._room, wait = room, (room["commitment"], room["phase"], room["stalled"])
        if room["commitment"] and wait != self._contributed_to:
            self.request("contribute", commitment=room["commitment"], randomness=self._randomness)
        self._contributed_to = wait


class Page(Seat):
    """It sends just what the real page does, which a test holds."""

    query = "?aids=true"
    _pinged_at = 0.0

    def beat(self) -> None:
        """It pings after a silence, and gives the link up after another."""
        if self.closed.done():
            return
        now = self._loop.time()
        if now >= (due_at := self._heard_at + HEARTBEAT_SECONDS):
            if self._pinged_at > self._heard_at:
                self.abort()
            elif self._upgraded:
                self._pinged_at = now
                self.send("ping")
            due_at = now + HEARTBEAT_SECONDS
        self._loop.call_at(due_at, self.beat)

    def wants_aids(self, hand: Hand) -> bool:
        return self._room["advice"] and len(hand.view.legal_actions) > 1

    def _hear_room(self, room: dict[str, Any]) -> None:
        if not self._room:
            self.request("listen")
            self.request("hear")
        super()._hear_room(room)


class Program(Seat):
    """Written to the first protocol: it asks for aids at each decision, and pings every 5 s."""

    def beat(self) -> None:
        if not self.closed.done():
            self.send("ping")
            self._loop.call_later(HEARTBEAT_SECONDS, self.beat)

    def wants_aids(self, hand: Hand) -> bool:
        return True


def go_on(socket: Socket, frame: dict[str, Any], contributed: set[str]) -> None:
    """Answer a room frame as a keen player's page would: add to the shuffle, and get ready."""
    room, seat = frame["room"], frame["seat"]
    if room["commitment"] and room["commitment"] not in contributed:
        contributed.clear()
        contributed.add(room["commitment"])
        socket.send("contribute", commitment=room["commitment"], randomness=secrets.token_hex(16))
        socket.send("ready")
    elif room["phase"] == "finished" and not room["seats"][seat]["ready"]:
        socket.send("ready")


def any_action(actions: Sequence[str]) -> str:
    return "win" if "win" in actions else random.choice(actions)


def played_record(name: str) -> dict[str, Any]:
    game = chaguan.new_game(name)
    while game.waiting:
        game.play(game.waiting[0], any_action(game.legal_actions(game.waiting[0])))
    return dict(game.record())
