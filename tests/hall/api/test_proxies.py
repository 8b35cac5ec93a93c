"""A hall under a path, and who its visitors are taken to be."""

import asyncio
from types import SimpleNamespace

import httpx
import pytest

from chaguan.client import Client
from chaguan.hall.api import pages
from chaguan.hall.api.proxies import Proxies
from chaguan.hall.common.settings import Settings
from tests.hall.harness import ThreadHall
from tests.hall.scenes import gather
from tests.hall.visitor import Visitor

PUBLIC = "https://nas.example/tea"
PROXY, STRANGER = "127.0.0.1", "203.0.113.9"


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    folder = tmp_path_factory.mktemp("hall")
    with ThreadHall(
        folder, public_url=f"{PUBLIC}/", door="open", trusted_proxy="10.0.0.0/8"
    ) as started:
        yield started


def ask(hall, method, path, headers=None):
    return httpx.request(method, hall.url + path, headers=headers, trust_env=False, verify=False)


@pytest.mark.parametrize("prefix", ["", "/tea"], ids=["stripped", "kept"])
def test_routes_sockets_and_pages_answer_with_the_path_or_without(
    hall, prefix, tmp_path, monkeypatch
):
    monkeypatch.setattr(pages, "FOLDER", tmp_path)
    (tmp_path / "index.html").write_text('<script src="./assets/app.js">')
    for path in "", "/", "/t/abc", "/index.html", "/teapot":
        assert ask(hall, "GET", prefix + path).text == '<script src="/tea/assets/app.js">'
    assert ask(hall, "GET", f"{prefix}/api/old").status_code == 404

    person = Visitor(SimpleNamespace(url=hall.url + prefix))
    [tab] = gather([person])
    assert person.get(f"/api/tables/{tab.table}/invitation")["url"] == f"{PUBLIC}/t/{tab.table}"
    assert person.get("/api/origin")["origin"] == PUBLIC
    assert person.open(tab.table, origin="https://nas.example").seat == 0
    person.close()


def test_the_client_library_keeps_the_path(hall, monkeypatch):
    person = Visitor(hall)
    [tab] = gather([person])
    bot, connect = Client(f"{hall.url}/tea", "Bot"), Client._connect

    class Connected(Exception):
        pass

    def connect_and_stop(self, address):
        with connect(self, address) as socket:
            assert socket.recv()
        raise Connected(address)

    monkeypatch.setattr(Client, "_connect", connect_and_stop)
    with pytest.raises(Connected, match=f"/tea/api/tables/{tab.table}/socket"):
        bot.play(tab.room["code"], lambda view: "pass")
    person.close()


@pytest.mark.parametrize(
    ("prefix", "headers", "path"),
    [("/tea", {}, "/tea"), ("", {"Host": "nas.example"}, "/tea"), ("", {}, "/")],
)
def test_other_programs_on_the_site_are_not_sent_the_cookie(hall, prefix, headers, path):
    cookie = ask(hall, "POST", f"{prefix}/api/session", headers).headers["set-cookie"]
    assert f"Path={path};" in cookie


def test_a_session_outlasts_a_move_under_a_path(hall):
    before = ask(hall, "POST", "/api/session")
    ours, others = f"chaguan={before.cookies['chaguan']}", f"chaguan={'x' * 43}"
    for both in f"{ours}; {others}", f"{others}; {ours}":
        assert ask(hall, "GET", "/tea/api/me", {"Cookie": both}).json() == before.json()


@pytest.mark.parametrize(
    ("headers", "address"),
    [
        ({"X-Forwarded-For": STRANGER}, STRANGER),
        ({"X-Real-IP": STRANGER}, STRANGER),
        ({"X-Forwarded-For": f"127.0.0.1, {STRANGER}"}, STRANGER),  # the first is forged
        ({"X-Forwarded-For": STRANGER, "X-Real-IP": "127.0.0.1"}, STRANGER),
        ({"X-Forwarded-For": f"192.0.2.1, {STRANGER}, 10.1.2.3, ::1"}, STRANGER),
        ({"X-Forwarded-For": f"{STRANGER}:51234"}, STRANGER),
        ({"X-Forwarded-For": f"::ffff:{STRANGER}"}, STRANGER),
        ({"X-Forwarded-For": "[2001:db8::1]:443"}, "2001:db8::1"),
        ({"X-Forwarded-For": f"{STRANGER}, localhost"}, PROXY),
        ({"X-Forwarded-For": "[]"}, PROXY),
        ({}, PROXY),
    ],
)
def test_a_proxy_on_this_machine_says_who_its_visitor_is(hall, headers, address):
    assert ask(hall, "GET", "/api/connection", headers).json()["address"] == address


@pytest.mark.parametrize(
    ("peer", "is_believed"), [("192.168.1.7", False), ("192.168.1.5", True), ("10.0.0.2", True)]
)
def test_only_this_machine_and_named_proxies_are_believed(peer, is_believed):
    seen = {}

    async def app(scope, *_):
        seen.update(scope)

    headers = [(b"x-forwarded-for", STRANGER.encode()), (b"x-forwarded-proto", b"https, http")]
    scope = {"type": "http", "scheme": "http", "path": "/", "headers": headers}
    scope |= {"client": (peer, 1), "server": ("192.168.1.5", 8000)}
    asyncio.run(Proxies(app, Settings(trusted_proxy="10.0.0.0/8"))(scope, None, None))
    expected = (STRANGER, "https") if is_believed else (peer, "http")
    assert (seen["client"][0], seen["scheme"]) == expected
