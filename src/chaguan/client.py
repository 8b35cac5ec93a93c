"""A seat at a running hall for your own bot."""

import json
import os
import secrets
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from ipaddress import ip_address
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any
from urllib.request import getproxies, proxy_bypass

import httpx
from websockets.exceptions import ConnectionClosed, WebSocketException
from websockets.sync.client import ClientConnection, connect

from chaguan.bots.loading import Choose, Chooser, choose_of
from chaguan.core import checks
from chaguan.core.errors import Argument, ChaguanError, Reason
from chaguan.core.game import SEATS
from chaguan.hall.common.errors import Refusal
from chaguan.hall.common.messages import Problem
from chaguan.hall.table.messages.commands import (
    Act,
    AddBot,
    Contribute,
    Leave,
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


class ClientFault(Reason, area="client"):
    NOT_AN_IDENTITY = "{file} does not hold a client's identity; name a new file"


class HallError(Exception):
    """The hall refused something, and trying again would not help."""

    def __init__(self, problem: Problem) -> None:
        super().__init__(problem.message)
        self.code: str = problem.code
        self.arguments: dict[str, Argument] = problem.arguments


class Client:
    """One guest of the hall at ``url``, shown to the other players as a bot."""

    def __init__(
        self,
        url: str,
        nickname: str,
        *,
        patience: float = 60,
        identity: str | os.PathLike[str] | None = None,
    ) -> None:
        """A lost connection is tried again for ``patience`` seconds.

        With a file for its ``identity`` it is the same user each time, with its seats and points.
        """
        self._proxy = _proxy_for(httpx.URL(url))
        # Given a transport, httpx does not choose a proxy of its own.
        self._http = httpx.Client(base_url=url, transport=httpx.HTTPTransport(proxy=self._proxy))
        self._patience = patience
        kept = None if identity is None else _IdentityFile(Path(identity).expanduser())
        hall = str(self._http.base_url).rstrip("/")
        cookie = kept and kept.cookies.get(hall)
        guest = {"nickname": nickname, "bot": True}
        me = self._request("POST", "/api/session", guest, {"Cookie": cookie} if cookie else None)
        if kept:
            kept.save(hall, self._cookie)
        if cookie and me["nickname"] != nickname:
            self._request("PATCH", "/api/me", {"nickname": nickname})

    def open_room(self, game: str, *, bots: Sequence[str] = (), **options: object) -> str:
        """Open a room with the protocol's options, and return its code for `play` and for guests.

        ``bots`` are the levels of up to three of the hall's bots, which take the last seats.
        """
        count = len(checks.entries(bots, "bots"))
        checks.whole_number(count, "the number of bots", 0, SEATS - 1)
        seating = [AddBot(seat=n, level=level) for n, level in enumerate(bots, SEATS - count)]
        table = self._request("POST", "/api/tables", {"game": game, **options})["id"]
        with self._connect(self._socket_address(table)) as socket:
            try:
                for command in seating:
                    _carry_out(socket, command)
            except HallError:
                with suppress(HallError):  # it closes the room, which would count against a limit
                    _carry_out(socket, Leave())
                raise
        return str(self._request("GET", f"/api/tables/{table}/invitation")["code"])

    def play(
        self, code: str, bot: Chooser | Choose, on_hand: Callable[[Any], object] = lambda view: None
    ) -> Room:
        """Sit at the room with this code until its match is over, and return its final state.

        The bot gets the same views as from `Game.view`; ``on_hand`` gets each hand's last one.
        """
        table = self._request("POST", "/api/tables/find", {"code": code})["id"]
        sitting = _Sitting(choose_of(bot), on_hand)
        while True:
            with self._connect(self._socket_address(table)) as socket, suppress(ConnectionClosed):
                return sitting.run(socket)
            time.sleep(_RETRY_SECONDS)

    @property
    def _cookie(self) -> str:
        return "; ".join(f"{name}={value}" for name, value in self._http.cookies.items())

    def _socket_address(self, table: str) -> str:
        address = self._http.base_url.join(f"api/tables/{table}/socket")
        return str(address.copy_with(scheme="wss" if address.scheme == "https" else "ws"))

    def _connect(self, address: str) -> ClientConnection:
        deadline = time.monotonic() + self._patience
        while True:
            try:
                return connect(
                    address,
                    additional_headers={"Cookie": self._cookie},
                    proxy=self._proxy,
                    ping_interval=_KEEPALIVE_SECONDS,
                    ping_timeout=_KEEPALIVE_SECONDS,
                )
            except (OSError, WebSocketException) as error:
                if time.monotonic() > deadline:
                    raise ConnectionError(f"the hall does not answer: {error}") from error
                time.sleep(_RETRY_SECONDS)

    def _request(
        self, method: str, path: str, body: object = None, headers: dict[str, str] | None = None
    ) -> Any:
        try:
            response = self._http.request(method, path, json=body, headers=headers)
            if response.is_client_error:
                raise HallError(Problem.model_validate_json(response.content))
            return response.raise_for_status().json()
        except (httpx.HTTPError, ValueError) as error:
            raise ConnectionError(f"no hall answers at {self._http.base_url}: {error}") from error


class _IdentityFile:
    """The session's cookie in each hall, by address, so that none is shown to another hall."""

    def __init__(self, file: Path) -> None:
        self._file = file
        try:
            text = file.read_bytes() if file.exists() else b""
            stored = checks.document(text) if text else {"halls": {}}
            halls = checks.mapping(checks.fields(stored, "it", ["halls"])["halls"], "halls")
            self.cookies = {hall: checks.text(halls[hall], "a cookie") for hall in halls}
        except ChaguanError as error:
            raise ChaguanError(ClientFault.NOT_AN_IDENTITY, file=str(file)) from error

    def save(self, hall: str, cookie: str) -> None:
        """In one step, and for its owner alone to read."""
        self._file.parent.mkdir(parents=True, exist_ok=True)
        with NamedTemporaryFile("w", dir=self._file.parent, delete=False) as draft:
            json.dump({"halls": self.cookies | {hall: cookie}}, draft)
        Path(draft.name).replace(self._file)


def _carry_out(socket: ClientConnection, command: Request) -> None:
    try:
        socket.send(command.model_copy(update={"id": 0}).model_dump_json())
        while not isinstance(frame := FRAMES.validate_json(socket.recv()), Done):
            if isinstance(frame, Closed | Refused):
                raise HallError(frame.problem)
    except ConnectionClosed as error:
        raise ConnectionError(f"the hall stopped answering: {error}") from error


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

    def __init__(self, choose: Choose, on_hand: Callable[[Any], object]) -> None:
        self._choose = choose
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
            self._answer = Act(decision=frame.decision, action=str(self._choose(view)))
            yield self._answer
        elif view.scores is not None and self._has_played and frame.serial != self._reported:
            self._reported = frame.serial
            self._on_hand(view)
