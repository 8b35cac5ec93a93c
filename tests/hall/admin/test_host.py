"""The host's link, and what the host can do."""

import re
import subprocess
import sys

import pytest

from tests.hall.circles.helpers import CirclePage, join, new_circle, send
from tests.hall.door.helpers import as_host, refusal, set_access, use, why_closed
from tests.hall.faces.test_faces import fetch, upload
from tests.hall.harness import ProcessHall


def start_a_hand(players):
    room = players[0].post("/api/tables", game="wenling", spectators=True)["id"]
    tabs = [player.open(room) for player in players]
    if len(tabs) < 4:
        tabs[0].ask("add_bot")
    for tab in tabs:
        tab.ask("ready")
    return [tab.until(lambda tab=tab: tab.hand) for tab in tabs]


def test_the_terminal_says_how_to_get_in_and_the_link_outlives_a_kill(tmp_path, visitor_to):
    with ProcessHall(tmp_path, public_url="https://tea.example/tea") as hall:
        command = [sys.executable, "-m", "chaguan", "host-link", "--data", hall.data]
        link = subprocess.run(command, capture_output=True, text=True, check=True).stdout
        assert re.fullmatch(r"https://tea\.example/tea/link#[\w-]{43}\n", link)
        assert f'chaguan host-link --data "{hall.data}"' in hall.output
        hall.restart()
        host = visitor_to(hall)
        assert refusal(host.get, "/api/host/people") == "not_invited"  # though on loopback
        assert use(host, link.strip()) == "/host"
        hall.restart()
        assert [each["host"] for each in host.get("/api/host/people")] == [True]
        assert refusal(use, visitor_to(hall), link.strip()) == "dead_link"


def test_the_host_sees_people_circles_tables_and_the_disk(host, insider, stranger):
    ben, _ = insider(name := host.me["id"][:8] + "%"), stranger(name)
    circle = new_circle(ben, host, name="陈家")
    table = ben.post("/api/tables/solo", game="wenling")["id"]
    ben.browse()
    [found] = host.get("/api/host/people", name=name.upper())
    assert (found["id"], found["circles"], found["here"]) == (ben.me["id"], ["陈家"], True)
    assert host.get("/api/host/people", name=name[:4] + "%") == []
    expected = {"id": circle["id"], "name": "陈家", "owner": name, "members": 2}
    assert host.get("/api/host/circles")[0] == expected
    assert table in [each["summary"]["id"] for each in host.get("/api/host/tables")]
    disk = host.get("/api/host/disk")
    assert min(disk["database"], disk["free"]) > 0


@pytest.mark.parametrize("access", ["removed", "banned"])
def test_someone_is_put_out_at_once_and_can_be_let_back(host, insider, access):
    ben, chen = insider(), insider()
    circle = new_circle(host, ben)
    own, bens = start_a_hand([host, ben])
    sockets = bens, ben.browse(), ben.open(start_a_hand([chen])[0].table, watch=True)
    set_access(host, ben, access)
    assert all(socket.until_closed() for socket in sockets)
    assert own.catch_up().room["seats"][1]["autopilot"]
    assert why_closed(ben.open(own.table)) == access
    assert refusal(ben.get, f"/api/circles/{circle['id']}") == access
    set_access(host, ben, "inside")
    assert ben.get(f"/api/circles/{circle['id']}")["name"] == circle["name"]
    assert ben.open(own.table).seat == 1


@pytest.mark.parametrize("access", ["removed", "banned"])
def test_an_owner_who_is_put_out_is_succeeded_by_someone_who_can_come_in(host, insider, access):
    ann, ben, chen = insider("Ann"), insider("Ben"), insider("Chen")
    page = CirclePage(chen, new_circle(ann, ben, chen))
    alone = new_circle(ann)
    for person in ben, ann, ann:
        set_access(host, person, access)
    page.until(lambda: page.roles == {"Ann": "member", "Ben": "member", "Chen": "owner"})
    set_access(host, ann, "inside")
    assert CirclePage(ann, alone).roles == {"Ann": "owner"}


def test_an_invitation_undoes_a_removal_but_no_ban(host, insider):
    ben, eve, circle = insider(), insider(), new_circle(host)
    room = host.open(host.post("/api/tables", game="wenling")["id"]).room
    eve.post("/api/me/register", username=eve.me["id"], password="correct horse")
    set_access(host, ben, "removed")
    set_access(host, eve, "banned")
    join(ben, circle)
    assert ben.get("/api/me")["access"] == "inside"
    assert {
        refusal(join, eve, circle),
        refusal(eve.post, "/api/door", table=room["id"]),
        refusal(eve.post, "/api/tables/find", code=room["code"]),
        refusal(ben.post, "/api/sign-in", username=eve.me["id"], password="correct horse"),
    } == {"banned"}


def test_the_host_takes_down_a_photo_but_no_portrait(host, insider):
    ben = insider(name := host.me["id"][:12])
    photo, path = upload(ben), f"/api/host/people/{ben.me['id']}/photo"
    [tab] = start_a_hand([ben])
    assert tab.room["seats"][0]["face"] == photo
    assert [each["photo"] for each in host.get("/api/host/people", name=name)] == [photo]
    send(host, "DELETE", path)
    tab.until(lambda: "face" not in tab.room["seats"][0])
    assert fetch(host, photo).status_code == 404
    ben.put("/api/me/portrait", portrait="fox")
    send(host, "DELETE", path)
    assert ben.get("/api/me")["face"] == "fox"


def test_a_ban_holds_in_an_open_hall(visitor):
    host, eve = as_host(visitor()), visitor()
    set_access(host, eve, "banned")
    assert eve.post("/api/session")["access"] == "banned"
    assert refusal(eve.post, "/api/tables/solo", game="wenling") == "banned"


def test_a_host_can_put_out_another_but_not_themselves(host, stranger):
    other = as_host(stranger())
    assert refusal(set_access, host, host, "banned") == "own_access"
    set_access(host, other, "removed")
    set_access(host, other, "inside")
    assert refusal(other.get, "/api/host/people") == "not_host"


def test_closing_a_table_sends_everyone_away_and_settles_nothing(host, insider):
    ben = insider()
    [tab] = start_a_hand([ben])
    assert refusal(tab.ask, "close") == "bad_request"
    for _ in range(2):
        send(host, "DELETE", f"/api/host/tables/{tab.table}")
    assert why_closed(tab) == "no_such_table"
    assert ben.get("/api/me/tables") == ben.get("/api/me/hands") == []
