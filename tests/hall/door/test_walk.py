"""Every route and socket, as each kind of outsider: none sees or changes what is not theirs."""

import json
import re
from contextlib import suppress

import pytest
from sqlalchemy import select
from websockets.exceptions import ConnectionClosed
from websockets.sync.client import connect

from chaguan.hall.api.app import Api
from chaguan.hall.api.routers import ROUTERS
from chaguan.hall.common.sockets import FINAL
from chaguan.hall.store.schema import metadata
from chaguan.hall.table.messages.commands import COMMANDS
from tests.hall.circles.helpers import join, new_circle, send, set_role, sit
from tests.hall.contests.helpers import Contest
from tests.hall.door.helpers import (
    as_host,
    invited,
    member_link,
    refusal,
    set_access,
    token_of,
    use,
)
from tests.hall.door.routes import EVERYONE, HARMLESS_COMMANDS, PLAYERS_COMMANDS, ROUTES, SHARED
from tests.hall.harness import ThreadHall
from tests.hall.pads.client import VOID, Pad
from tests.hall.scenes import play
from tests.hall.visitor import PATIENCE

NAMES = [f"秘密{number}" for number in range(4)]
AT_THE_DOOR = {"not_invited", "banned"}


class Family:
    """A circle in the second hand of a match, with something of each kind that can be kept."""

    def __init__(self, arrive):
        self.host = as_host(arrive())
        owner, *others = self.people = [invited(arrive(name), self.host) for name in NAMES]
        options = {"hands": 2, "spectators": True}
        first = new_circle(owner, *others, game="doudizhu", options=options, name="秘密圈")
        self.path = f"/api/circles/{first['id']}"
        owner.post(f"{self.path}/link", replaces=first["link_key"])
        self.circle = owner.get(self.path)
        use(others[0], used := member_link(owner, first, others[0]))
        pad = Pad(owner.http)
        pad.save(1, VOID)
        send(
            owner,
            "PUT",
            f"{self.path}/pads/{pad.first['key']}",
            users=[owner.me["id"], None, None, None],
        )
        [rule_set] = owner.post("/api/me/rule-sets", game="wenling", name="秘密规则", rules={})
        [phrase] = owner.post("/api/me/phrases", text="秘密话")
        contest = Contest(owner, venue="pads")
        contest.send("POST", "/entrants", names=list("甲乙丙丁"))
        contest.send("POST", "/link", replaces=contest.link)
        [slip] = contest.slips(contest.draw())
        self.keys = {
            "contest_id": contest.id,
            "old_entry_link": contest.link,
            "table": self._play_a_hand(),
            "hand": self.tabs[0].room["results"][0]["id"],
            "circle_id": first["id"],
            "user_id": others[0].me["id"],
            "old_link": first["link_key"],
            "token": token_of(used),
            "pad": pad.first["follow_key"],
            "rule_set": rule_set["id"],
            "phrase": phrase["id"],
        }
        self.keys["mistake"] = f"{self.keys['hand']}-1"
        ids = [person.me["id"] for person in self.people]
        self.secrets = ["秘密", self.circle["link_key"], pad.first["key"], *ids]
        self.secrets += [slip["pad"], contest.send("GET", "/link")["key"]]

    def _play_a_hand(self):
        [table] = {sit(person, self.circle) for person in self.people}
        self.tabs = tabs = [person.open(table) for person in self.people]
        for tab in tabs:
            tab.until(lambda tab=tab: tab.hand)
        play(tabs)
        for tab in tabs:
            tab.ask("ready")
        for tab in tabs:
            tab.until(lambda tab=tab: tab.hand["number"] == 2)
        return table

    def fill(self, text):
        """A path or a body, with the family's own ids in it."""
        for place, name in {
            "tables/{id}": "table",
            "hands/{id}": "hand",
            "matches/{id}": "hand",
            "rule-sets/{id}": "rule_set",
            "phrases/{id}": "phrase",
            "puzzles/{id}": "mistake",
            "pads/{key}": "pad",
            "circle-links/{key}": "old_link",
            "contest-links/{key}": "old_entry_link",
        }.items():
            text = text.replace(place, f"{place.partition('/')[0]}/{{{name}}}")
        known = self.keys | {"game": "doudizhu"}
        return re.sub(r"\{(\w+)\}", lambda name: known.get(name[1], "1"), text)


def rows_of(hall):
    with hall.engine.connect() as connection:
        return {
            f"{table.name} {tuple(row)}"
            for table in metadata.sorted_tables
            for row in connection.execute(select(*(c for c in table.c if c.name != "active_at")))
        }


@pytest.fixture
def hall(new_storage, tmp_path):
    with ThreadHall(tmp_path, door="invited", **new_storage()) as started:
        yield started


@pytest.fixture
def family(hall, visitor_to):
    return Family(lambda name=None: visitor_to(hall, name))


def become(who, visitor, family):
    if who == "cookieless":
        visitor.http.cookies.clear()
    elif who == "neighbour":
        new_circle(family.host, visitor, name="别家")
    elif who != "stranger":
        join(visitor, family.circle)
    if who == "removed":
        set_role(family.people[0], family.circle, visitor, "removed")
    elif who == "banned":
        set_access(family.host, visitor, "banned")
    return visitor


def try_route(visitor, method, path, body):
    """What came back, and the last word of the refusal's code, if it was refused."""
    if method == "SOCKET":
        return try_socket(visitor, path)
    carried = {"params": body} if method in ("GET", "DELETE") else {"json": body}
    response = visitor.http.request(method, path, **carried)
    assert response.status_code < 500, path
    return response.text, response.is_error and response.json()["code"].rpartition(".")[2]


def try_socket(visitor, path):
    cookie = "; ".join(f"{name}={value}" for name, value in visitor.http.cookies.items())
    url, first = f"ws{visitor.hall.url[4:]}{path}", ""
    with connect(
        url, additional_headers={"Cookie": cookie}, proxy=None, close_timeout=0.1
    ) as socket:
        with suppress(ConnectionClosed):
            first = socket.recv(PATIENCE)
        if first and '"closed"' not in first:
            return first, False
        with pytest.raises(ConnectionClosed) as closed:
            socket.recv(PATIENCE)
    assert closed.value.rcvd.code == FINAL, path
    return first, "closed"


def test_every_route_socket_and_command_is_listed():
    paths = Api().openapi()["paths"]
    documented = {f"{method.upper()} {path}" for path in paths for method in paths[path]}
    routed = {
        f"{method} {route.path}"
        for router in ROUTERS
        for route in router.routes
        for method in getattr(route, "methods", ["SOCKET"])
    }
    assert documented | routed == set(ROUTES)
    commands = COMMANDS.json_schema()["discriminator"]["mapping"]
    assert set(commands) == set(HARMLESS_COMMANDS | PLAYERS_COMMANDS)


@pytest.mark.parametrize("who", sorted(EVERYONE))
def test_an_outsider_sees_and_changes_nothing_of_the_familys(hall, family, visitor_to, who):
    walker = become(who, visitor_to(hall), family)
    before, faults = rows_of(hall), {}
    for route, entry in ROUTES.items():
        allowed, body = entry if isinstance(entry, tuple) else (entry, None)
        method, path = route.split()
        body = json.loads(family.fill(json.dumps(body)))
        text, refused = try_route(walker, method, family.fill(path), body)
        if who in allowed and refused in {*AT_THE_DOOR, "closed"}:
            faults[route] = f"is shut: {refused}"
        elif who not in allowed and refused in (False, "bad_request"):
            faults[route] = f"is open: {text}"
        elif (
            who != "spectator"
            and route not in SHARED
            and any(each in text for each in family.secrets)
        ):
            faults[route] = f"shows {text}"
    assert faults == {}

    after = rows_of(hall)
    assert [row for row in before - after if walker.me["id"] not in row] == []
    theirs = family.circle["id"], family.keys["table"], *family.secrets
    assert [row for row in after - before if any(each in row for each in theirs)] == []


def test_a_spectator_is_shown_no_cards_and_no_command_of_theirs_counts(hall, family, visitor_to):
    tab = become("spectator", visitor_to(hall), family).open(family.keys["table"]).catch_up()
    before, heard = rows_of(hall), len(family.tabs[0].catch_up().frames)
    for kind, fields in PLAYERS_COMMANDS.items():
        assert refusal(tab.ask, kind, **fields) != "bad_request", kind
    for kind, fields in HARMLESS_COMMANDS.items():
        tab.send(kind, **fields)
    assert not tab.catch_up().view["hand"]
    assert rows_of(hall) == before
    assert {frame["type"] for frame in family.tabs[0].catch_up().frames[heard:]} <= {
        "done",
        "refused",
    }
