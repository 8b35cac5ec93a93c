"""Circles for tests: ``circle = new_circle(owner, *members)``, then ``sit(member, circle)``."""

from tests.hall.visitor import Refusal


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


def sit(visitor, circle, game=None):
    """The id of the visitor's table. It deals once all four have opened it."""
    game = game or circle["games"][0]["game"]
    return visitor.post(f"/api/circles/{circle['id']}/seat", game=game)["id"]


def send(visitor, method, path, **body):
    response = visitor.http.request(method, path, json=body)
    if response.is_error:
        raise Refusal(response.json())
    return response.json() if response.content else None
