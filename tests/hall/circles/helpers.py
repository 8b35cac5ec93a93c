"""Circles for tests: ``circle = new_circle(owner, *members)``, then ``sit(member, circle)``."""

from websockets.sync.client import connect

from tests.hall.visitor import Refusal, Tab


class CirclePage(Tab):
    """A circle's socket. ``page["here"]`` is the latest frame of that type, or empty."""

    def __init__(self, visitor, circle):
        url = f"ws{visitor.hall.url[4:]}/api/circles/{circle['id']}/socket"
        cookie = {"Cookie": "; ".join(f"{c.name}={c.value}" for c in visitor.http.cookies.jar)}
        socket = connect(url, additional_headers=cookie, proxy=None, close_timeout=0.1)
        super().__init__(visitor, None, visitor._sockets.enter_context(socket), contributes=False)
        self.until(lambda: self["circle"] or self["pending"] or self["closed"])

    def __getitem__(self, kind):
        return next((frame for frame in reversed(self.frames) if frame["type"] == kind), {})

    @property
    def roles(self):
        return {each["name"]: each["role"] for each in self["circle"].get("members", ())}

    @property
    def seats(self):
        """The names at each table, in any order."""
        tables = self["tables"]["tables"]
        return sorted(sorted(seat["name"] for seat in each["seats"] if seat) for each in tables)


def new_circle(owner, *members, game="wenling", options=None, **settings):
    """The circle as its owner reads it. The others have followed its link."""
    settings = {"name": "陈家", "games": [{"game": game, **(options or {})}]} | settings
    circle = owner.post("/api/circles", **settings)
    for member in members:
        join(member, circle)
    return circle


def join(visitor, circle):
    return visitor.post(f"/api/circle-links/{circle['link_key']}")


def set_role(manager, circle, visitor, role):
    send(manager, "PUT", f"/api/circles/{circle['id']}/members/{visitor.me['id']}", role=role)


def change(manager, circle, **changes):
    return send(manager, "PATCH", f"/api/circles/{circle['id']}", **changes)


def sit(visitor, circle, game=None, table=None):
    """The id of the visitor's table. It deals once all four have opened it."""
    game = game or circle["games"][0]["game"]
    return visitor.post(f"/api/circles/{circle['id']}/seat", game=game, table=table)["id"]


def send(visitor, method, path, **body):
    response = visitor.http.request(method, path, json=body)
    if response.is_error:
        raise Refusal(response.json())
    return response.json() if response.content else None
