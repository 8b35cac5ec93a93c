"""Guards, static files and invitations."""

import mimetypes

import httpx
import pytest

from chaguan.core.checks import MAX_DOCUMENT_BYTES
from chaguan.hall.api import pages
from chaguan.hall.common import addresses
from chaguan.hall.common.settings import Settings
from tests.hall.harness import ThreadHall
from tests.hall.scenes import gather


def test_the_cookie_is_for_http_only_and_secure_over_https(hall):
    with httpx.Client(base_url=hall.url, trust_env=False, verify=False) as http:
        plain = http.post("/api/session").headers["set-cookie"]
        secure = http.post("/api/session", headers={"X-Forwarded-Proto": "https"})
    assert "HttpOnly" in plain
    assert "SameSite=lax" in plain
    assert "Secure" not in plain
    assert "Secure" in secure.headers["set-cookie"]


@pytest.mark.parametrize("origin", ["https://elsewhere.example", "null", "http://127.0.0.1:1"])
def test_a_write_from_another_site_is_refused(visitor, origin):
    person = visitor("Ann")
    response = person.http.patch("/api/me", json={"nickname": "Eve"}, headers={"Origin": origin})
    assert (response.status_code, response.json()["code"]) == (403, "hall.errors.foreign_origin")
    assert person.get("/api/me")["nickname"] == "Ann"


def test_responses_carry_a_content_security_policy_and_are_compressed(visitor):
    response = visitor().http.get("/api/openapi.json", headers={"Host": "hall.test; script-src *"})
    policy = response.headers["content-security-policy"]
    assert policy.startswith("default-src 'self'")
    assert "script-src" not in policy
    assert response.headers["content-encoding"] == "gzip"
    assert {"Command", "Frame"} <= response.json()["components"]["schemas"].keys()


@pytest.mark.parametrize(
    ("content", "status"),
    [
        (b" " * (MAX_DOCUMENT_BYTES + 1), 413),
        ([b" " * 1024] * 300, 413),
        (b"[" * 100_000, 422),
        (b"\xff\xfe{", 422),
        (b'{"game": "\\ud800"}', 422),
        (b'{"game": "wenling", "\\ud800": 1}', 422),
    ],
    ids=["long", "long in chunks", "deep", "not text", "half a character", "half a name"],
)
def test_a_bad_body_gets_a_problem(visitor, content, status):
    headers = {"Content-Type": "application/json"}
    response = visitor().http.post("/api/tables", content=content, headers=headers)
    assert response.status_code == status
    assert response.json().keys() == {"code", "arguments", "message"}


def test_pages_fall_back_to_the_client_and_only_hashed_files_are_kept_for_ever(
    tmp_path, visitor_to, monkeypatch
):
    monkeypatch.setattr(pages, "FOLDER", built := tmp_path / "static")
    (built / "assets").mkdir(parents=True)
    (built / "assets/app-1a2b.js").write_text("script")
    (built / "index.html").write_text("client")
    with ThreadHall(tmp_path) as hall:
        get = visitor_to(hall).http.get
        for page in map(get, ["/", "/t/abc", "/%2e%2e/rig.json", "/%00"]):
            assert (page.text, page.headers["cache-control"]) == ("client", "no-cache")
        assert "immutable" in get("/assets/app-1a2b.js").headers["cache-control"]
        assert [get(gone).status_code for gone in ("/assets/old.js", "/api/old")] == [404, 404]


def test_the_api_works_without_a_built_client(tmp_path, visitor_to, monkeypatch):
    monkeypatch.setattr(pages, "FOLDER", tmp_path / "never built")
    with ThreadHall(tmp_path) as hall:
        get = visitor_to(hall).http.get
        assert [get(path).status_code for path in ("/", "/icon.svg", "/api/games")] == [
            404,
            404,
            200,
        ]


def test_without_lan_an_invitation_has_a_code_and_no_address(visitor):
    [tab] = gather([host := visitor()])
    invitation = host.get(f"/api/tables/{tab.table}/invitation")
    assert invitation == {"code": tab.room["code"], "url": None, "qr": None}


def test_a_public_url_makes_invitations_and_origin_checks_right(tmp_path, visitor_to):
    with ThreadHall(tmp_path, public_url="https://tea.example/", door="open") as hall:
        [tab] = gather([host := visitor_to(hall)])
        invitation = host.get(f"/api/tables/{tab.table}/invitation")
        assert invitation["url"] == f"https://tea.example/t/{tab.table}"
        assert invitation["qr"].startswith("data:image/svg+xml")
        assert host.open(tab.table, origin="https://tea.example").seat == 0


def test_a_tunnel_that_was_not_declared_gives_https_invitations(visitor):
    [tab] = gather([host := visitor()])
    headers = {"Host": "tea.example", "Referer": f"https://tea.example/t/{tab.table}"}
    invitation = host.http.get(f"/api/tables/{tab.table}/invitation", headers=headers).json()
    assert invitation["url"] == f"https://tea.example/t/{tab.table}"


@pytest.mark.parametrize("host", ["a" * 3000, "tea.example:" + "1" * 3000, "[:::]", "a/b", "["])
def test_a_host_that_no_browser_would_send_is_never_repeated(visitor, host):
    [tab] = gather([person := visitor()])
    response = person.http.get(f"/api/tables/{tab.table}/invitation", headers={"Host": host})
    assert response.json()["qr"] is None
    assert host not in response.headers["content-security-policy"]


def test_files_have_their_types_whatever_the_system_calls_them(tmp_path, visitor_to, monkeypatch):
    monkeypatch.setattr(pages, "FOLDER", tmp_path)
    (tmp_path / "tile.svg").write_text("<svg/>")
    mimetypes.add_type("image/svg", ".svg")
    with ThreadHall(tmp_path) as hall:
        assert visitor_to(hall).http.get("/tile.svg").headers["content-type"] == "image/svg+xml"


@pytest.mark.parametrize(
    ("settings", "asked_at", "origin"),
    [
        ({}, "http://localhost:80", None),
        ({}, "http://[::1]:80", None),
        ({}, "http://hall.localhost:80", None),
        ({"public_url": "http://127.0.0.1:9"}, "http://127.0.0.1:80", None),
        ({"lan": True}, "http://0.0.0.0:80", "http://192.168.1.5:80"),
        ({"lan": True}, "http://127.0.0.1:80", "http://192.168.1.5:80"),
        ({"lan": True}, "http://10.0.0.7:80", "http://10.0.0.7:80"),
        ({"host": "10.0.0.7"}, None, "http://10.0.0.7:80"),
    ],
)
def test_an_invitation_never_holds_an_address_that_only_the_host_can_open(
    monkeypatch, settings, asked_at, origin
):
    monkeypatch.setattr(addresses, "lan_addresses", lambda: ["192.168.1.5"])
    assert addresses.shared_origin(Settings(**settings), 80, asked_at) == origin
