"""A client for the hall's benchmarks that costs little, as it shares its cores with the server."""

import asyncio
import json
import random
import secrets
import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import count
from typing import Any

import msgspec

import chaguan

_TEXT, _CLOSE, _PING, _PONG = 1, 8, 9, 10
_NO_MASK = bytes(4)
_HEARTBEAT_SECONDS = 5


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
        self.closed = asyncio.get_running_loop().create_future()
        self._hear = hear
        self._unread = b""
        self._upgraded = False

    async def open(self, visitor: Visitor, table: str, port: int | None = None) -> None:
        loop = asyncio.get_running_loop()
        self._transport, _ = await loop.create_connection(
            lambda: self, "127.0.0.1", port or visitor.port
        )
        upgrade = (
            "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
            "Sec-WebSocket-Key: Y2hhZ3VhbiBiZW5jaG1hcg==\r\n"
        )
        self._transport.write(visitor.head("GET", f"/api/tables/{table}/socket", upgrade))

    def send(self, kind: str, **fields: object) -> None:
        self._write(_TEXT, json.dumps({"type": kind, **fields}).encode())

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
    history: list[msgspec.Raw]
    scores: object


class Hand(msgspec.Struct):
    """The little of a hand frame that decides what a page sends. The rest is skipped unparsed."""

    serial: int
    decision: int | None
    history_from: int
    view: _Glimpse


class _Aids(msgspec.Struct):
    serial: int
    decision: int | None
    history_length: int


class Page(Socket):
    """A seated player's page: it sends all that the real one does unasked, which a test holds."""

    def __init__(
        self,
        on_hand: Callable[[Hand, bytes], None],
        on_other: Callable[[dict[str, Any]], None],
        on_aids: Callable[[float], None] = lambda seconds: None,
    ) -> None:
        super().__init__(self.hear)
        self._on_hand, self._on_other, self._on_aids = on_hand, on_other, on_aids
        self._ids = count(1)
        self._randomness = secrets.token_hex(16)
        self._listening = False
        self._ready_for: str | None = None
        self._aids_wanted: _Aids | None = None
        self._aids_held: _Aids | None = None
        self._aids_asked_at: float | None = None

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        asyncio.get_running_loop().call_later(_HEARTBEAT_SECONDS, self.beat)

    def beat(self) -> None:
        if not self.closed.done():
            self.send("ping")
            asyncio.get_running_loop().call_later(_HEARTBEAT_SECONDS, self.beat)

    def request(self, kind: str, **fields: object) -> None:
        """With an id, as the page sends every command, so that the hall answers it."""
        self.send(kind, id=next(self._ids), **fields)

    def get_ready(self, room: dict[str, Any]) -> None:
        """Press the button, once for each deal."""
        if room["commitment"] not in (None, self._ready_for):
            self._ready_for = room["commitment"]
            self.request("ready", ready=True)

    def hear(self, text: bytes) -> None:
        if text.startswith(b'{"type":"hand"'):
            hand = msgspec.json.decode(text, type=Hand)
            position = _Aids(hand.serial, hand.decision, hand.history_from + len(hand.view.history))
            self._aids_wanted = None if hand.view.scores else position
            self._on_hand(hand, text)
            self._ask_for_aids()
        elif text.startswith(b'{"type":"aids"'):
            self._on_aids(time.perf_counter() - (self._aids_asked_at or 0))
            self._aids_held, self._aids_asked_at = msgspec.json.decode(text, type=_Aids), None
            self._ask_for_aids()
        elif not text.startswith(b'{"type":"done"'):
            if (frame := json.loads(text))["type"] == "room":
                self._hear_room(frame["room"])
            self._on_other(frame)

    def _hear_room(self, room: dict[str, Any]) -> None:
        if not self._listening:
            self._listening = True
            self.request("listen")
            self.request("hear")
        if room["commitment"]:
            self.request("contribute", commitment=room["commitment"], randomness=self._randomness)

    def _ask_for_aids(self) -> None:
        """One request at a time: views that pass while the hall is thinking need no aids."""
        if self._aids_asked_at is None and self._aids_wanted not in (None, self._aids_held):
            self._aids_asked_at = time.perf_counter()
            self.request("aids")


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
