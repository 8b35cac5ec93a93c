"""A person at a hall, as a test plays one: a browser's cookies, and its tabs at tables."""

import json
import secrets
import time
from contextlib import ExitStack, suppress
from itertools import count

import httpx
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from chaguan.hall.common.sockets import RECONNECT

PATIENCE = 30


class Refusal(Exception):
    def __init__(self, problem):
        super().__init__(problem["message"])
        self.code = problem["code"]


class Visitor:
    def __init__(self, hall, nickname=None, *, bot=False, headers=None, cookies=None):
        self.hall = hall
        self.http = httpx.Client(
            base_url=hall.url, headers=headers, trust_env=False, verify=False, timeout=PATIENCE
        )
        self.http.cookies.update(cookies)
        self._sockets = ExitStack()
        self.me = self.post("/api/session", nickname=nickname, bot=bot)

    def get(self, path, **query):
        return _body(self.http.get(path, params=query))

    def post(self, path, **body):
        return _body(self.http.post(path, json=body))

    def put(self, path, **body):
        return _body(self.http.put(path, json=body))

    def open(self, table, *, watch=False, aids=False, through=None, contributes=True, **options):
        """A new tab at a table, once its first frame has come. It retries as a page does."""
        query = f"watch={watch}&aids={aids}"
        url = f"ws{(through or self.hall.url)[4:]}/api/tables/{table}/socket?{query}"
        cookie = {"Cookie": "; ".join(f"{c.name}={c.value}" for c in self.http.cookies.jar)}
        options |= {"proxy": None, "max_queue": None, "close_timeout": 0.1}
        for _ in range(PATIENCE * 20):
            socket = self._sockets.enter_context(connect(url, additional_headers=cookie, **options))
            tab = Tab(self, table, socket, contributes)
            while not tab.room and tab.read():
                pass
            if tab.close_code != RECONNECT:
                return tab
            time.sleep(0.05)
        raise AssertionError("the table never answered")

    def browse(self):
        """A page that is not at a table."""
        cookies = "; ".join(f"{name}={value}" for name, value in self.http.cookies.items())
        url, headers = f"ws{self.hall.url[4:]}/api/me/socket", {"Cookie": cookies}
        socket = connect(url, additional_headers=headers, proxy=None, close_timeout=0.1)
        page = Tab(self, None, self._sockets.enter_context(socket), contributes=False)
        return page.until(lambda: page.calls is not None)

    def reopen(self, tab, **options):
        return self.open(tab.table, **options).catch_up()

    def close(self):
        self._sockets.close()
        self.http.close()


class Tab:
    """Keeps every frame, and the table as the frames so far describe it."""

    def __init__(self, visitor, table, socket, contributes):
        self.visitor, self.table, self.socket = visitor, table, socket
        self.frames = []
        self.room = self.you = self.hand = self.view = self.calls = self.close_code = None
        self.contributions = {}
        self.contributes = contributes
        self._ids = count()

    @property
    def seat(self):
        return self.you["seat"]

    @property
    def phase(self):
        return self.room["phase"]

    @property
    def decision(self):
        return self.hand and self.hand["decision"]

    def send(self, kind, **fields):
        self.socket.send(json.dumps({"type": kind, **fields}))

    def ask(self, kind, **fields):
        """Send a command and return its reply, having read every frame that came before."""
        number = next(self._ids)
        self.send(kind, id=number, **fields)
        while (frame := self.read()) and frame.get("id") != number:
            pass
        assert frame, f"closed with {self.close_code}"
        if frame["type"] == "refused":
            raise Refusal(frame["problem"])
        return frame

    def act(self, action=None):
        """The action given, or else one that moves the hand along."""
        actions = self.view["legal_actions"]
        chosen = action or ("win" if "win" in actions else max(actions, key=len))
        self.ask("act", decision=self.decision, action=chosen)

    def act_among_bots(self, action=None):
        """As `act`, but a bot's stronger claim may close the window before this answer arrives."""
        answers_a_claim = self.view["turn"] is None
        try:
            self.act(action)
        except Refusal as refusal:
            if not (answers_a_claim and refusal.code == "hall.errors.late"):
                raise

    def catch_up(self):
        """Read all that the table has sent so far: its reply to a command comes after that."""
        with suppress(Refusal):
            self.ask("explain", action="")
        return self

    def until(self, condition):
        while not condition():
            assert self.read() or condition(), f"closed with {self.close_code}"
        return self

    def until_closed(self):
        while self.read():
            pass
        return self.close_code

    def read(self):
        try:
            frame = json.loads(self.socket.recv(PATIENCE))
        except ConnectionClosed as closed:
            self.close_code = closed.rcvd.code if closed.rcvd else 1006
            return None
        self.frames.append(frame)
        if frame["type"] == "room":
            self.room, self.you = frame["room"], frame
            self._contribute(frame["room"]["commitment"])
        elif frame["type"] == "calls":
            self.calls = frame["tables"]
        elif frame["type"] == "hand":
            kept = self.view["history"][: frame["history_from"]] if self.view else []
            self.hand = frame
            self.view = frame["view"] | {"history": kept + frame["view"]["history"]}
        return frame

    def close(self):
        self.socket.close()

    def _contribute(self, commitment):
        wanted = self.contributes and commitment and self.seat is not None
        if wanted and commitment not in self.contributions:
            self.contributions[commitment] = randomness = secrets.token_hex(16)
            with suppress(ConnectionClosed):
                self.send("contribute", commitment=commitment, randomness=randomness)


def _body(response):
    if response.is_error:
        raise Refusal(response.json())
    return response.json() if response.content else None
