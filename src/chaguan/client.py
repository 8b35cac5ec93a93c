"""A seat at a running hall for your own bot."""

import secrets
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from ipaddress import ip_address
from typing import Any, Protocol
from urllib.request import getproxies, proxy_bypass

import httpx
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import ClientConnection, connect

from chaguan.core.errors import Argument
from chaguan.hall.common.errors import Refusal
from chaguan.hall.common.messages import Problem
from chaguan.hall.table.messages.commands import (
    Act,
    Contribute,
    Ping,
    Ready,
    Request,
    SetAutopilot,
    Sit,
)
from chaguan.hall.table.messages.frames import (
    FRAMES,
    Closed,
    Done,
    HandFrame,
    Refused,
    Room,
    RoomFrame,
)

_RETRY_SECONDS = 0.5
_KEEPALIVE_SECONDS = 5
# A command that came too late needs nothing more, and one that came too early is sent again.
_HARMLESS = {
    reason.code for reason in (Refusal.LATE, Refusal.NOT_NOW, Refusal.PAUSED, Refusal.STORAGE)
}


class Chooser(Protocol):
    def choose(self, view: Any, /) -> str: ...


class HallError(Exception):
    """The hall refused something, and trying again would not help."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.message)
        self.code: str = problem.code
        self.arguments: dict[str, Argument] = problem.arguments


class Client:
    """One guest of the hall at ``url``, shown to the other players as a bot."""

    def __init__(self, url: str, nickname: str, *, patience: float = 60) -> None:
        """A lost connection is tried again for ``patience`` seconds."""
        self._proxy = _proxy_for(httpx.URL(url))
        # Given a transport, httpx does not choose a proxy of its own.
        self._http = httpx.Client(base_url=url, transport=httpx.HTTPTransport(proxy=self._proxy))
        self._patience = patience
        self._post("/api/session", nickname=nickname, bot=True)

    def play(
        self, code: str, bot: Chooser, on_hand: Callable[[Any], object] = lambda view: None
    ) -> Room:
        """Sit at the room with this code until its match is over, and return its final state.

        The bot gets the same views as from `Game.view`; ``on_hand`` gets each hand's last one.
        """
        table = self._post("/api/tables/find", code=code)["id"]
        address = self._http.base_url.join(f"api/tables/{table}/socket")
        address = address.copy_with(scheme="wss" if address.scheme == "https" else "ws")
        sitting = _Sitting(bot, on_hand)
        while True:
            with self._connect(str(address)) as socket, suppress(ConnectionClosed):
                return sitting.run(socket)
            time.sleep(_RETRY_SECONDS)

    def _connect(self, address: str) -> ClientConnection:
        cookies = "; ".join(f"{name}={value}" for name, value in self._http.cookies.items())
        deadline = time.monotonic() + self._patience
        while True:
            try:
                return connect(
                    address,
                    additional_headers={"Cookie": cookies},
                    proxy=self._proxy,
                    ping_interval=_KEEPALIVE_SECONDS,
                    ping_timeout=_KEEPALIVE_SECONDS,
                )
            except (OSError, WebSocketException) as error:
                if time.monotonic() > deadline:
                    raise ConnectionError(f"the hall does not answer: {error}") from error
                time.sleep(_RETRY_SECONDS)

    def _post(self, path: str, **body: object) -> Any:
        try:
            response = self._http.post(path, json=body)
            if response.is_client_error:
                raise HallError(Problem.model_validate_json(response.content))
            return response.raise_for_status().json()
        except (httpx.HTTPError, ValueError) as error:
            raise ConnectionError(f"no hall answers at {self._http.base_url}: {error}") from error


def _proxy_for(url: httpx.URL) -> str | None:
    """The system's HTTP proxy, unless the hall is on this machine or its own network."""
    try:
        nearby = not ip_address(url.host).is_global
    except ValueError:
        nearby = "." not in url.host or url.host.endswith((".localhost", ".local"))
    if nearby or proxy_bypass(url.host):
        return None
    proxies = getproxies()
    proxy = proxies.get(url.scheme) or proxies.get("all")
    if proxy and proxy.startswith("socks"):
        raise ConnectionError(
            f"a SOCKS proxy cannot be used: set {url.scheme}_proxy to an http:// one, "
            f"or no_proxy to {url.host}"
        )
    return proxy if not proxy or "://" in proxy else f"http://{proxy}"


class _Sitting:
    """Answers a table's frames, over as many connections as the match takes."""

    def __init__(self, bot: Chooser, on_hand: Callable[[Any], object]) -> None:
        self._bot = bot
        self._on_hand = on_hand
        self._history: tuple[Any, ...] = ()
        self._reported: int | None = None  # the last hand given to on_hand
        self._randomness: defaultdict[str, str] = defaultdict(secrets.token_hex)  # by commitment
        self._answer: Act | None = None  # to the decision that is open
        self._has_played = False

    def run(self, socket: ClientConnection) -> Room:
        final = None
        while True:
            commands: Iterable[Request] = ()
            match frame := FRAMES.validate_json(socket.recv()):
                case RoomFrame() if self._has_played and frame.room.phase == "finished":
                    # The last hand's frame may still be on its way, and comes before the answer.
                    final, commands = frame.room, [Ping()]
                case Done() if final:
                    return final
                case RoomFrame():
                    commands = self._in_room(frame)
                case HandFrame():
                    commands = self._in_hand(frame)
                case Closed() | Refused() if frame.problem.code not in _HARMLESS:
                    raise HallError(frame.problem)
            for command in commands:
                socket.send(command.model_dump_json())

    def _in_room(self, frame: RoomFrame) -> Iterator[Request]:
        room = frame.room
        own = None if frame.seat is None else room.seats[frame.seat]
        if own is None:
            if frame.promised is None:
                yield Sit()
            return
        self._has_played |= room.phase == "playing"
        if room.paused or room.stalled:
            return
        if self._answer:
            yield self._answer
        if frame.autopilot:
            yield SetAutopilot(on=False)
        if commitment := room.commitment:
            yield Contribute(commitment=commitment, randomness=self._randomness[commitment])
        if room.phase != "playing" and not own.ready:
            yield Ready()

    def _in_hand(self, frame: HandFrame) -> Iterator[Request]:
        self._history = self._history[: frame.history_from] + frame.view.history
        view: Any = frame.view
        view = replace(view, history=self._history)
        self._answer = None
        if frame.decision is not None:
            self._answer = Act(decision=frame.decision, action=str(self._bot.choose(view)))
            yield self._answer
        elif view.scores is not None and self._has_played and frame.serial != self._reported:
            self._reported = frame.serial
            self._on_hand(view)
