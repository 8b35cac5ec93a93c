"""Set-ups as people get them wrong, with real proxies on loopback."""

import json
import socket
import sqlite3
import subprocess
import sys
from contextlib import ExitStack, closing

import pytest

from chaguan.cli import main
from chaguan.core.errors import ChaguanError
from chaguan.doctor.checks import examine
from chaguan.doctor.findings import Note, Sound, Trouble
from chaguan.doctor.site import Site
from tests.hall.harness import ThreadHall, free_port
from tests.hall.proxies import NAME, caddy, certify, nginx

ALL_SOUND = [Sound.CERTIFICATE, Sound.PAGE, Sound.SOCKET, Sound.FORWARDED, Sound.INVITATIONS]
LOCATION = "location / {"
STARTING = '{"code": "hall.errors.starting"}'
KEEPING_THE_PATH = [(LOCATION, "location /tea/ {")]
STRIPPING_THE_PATH = [*KEEPING_THE_PATH, ("http://chaguan;", "http://chaguan/;")]


@pytest.fixture(autouse=True)
def looked_up(monkeypatch):
    """Only the hall's name and loopback exist. Holds each host and port that was asked for."""
    real, asked = socket.getaddrinfo, set()

    def look_up(host, port, *arguments, **options):
        asked.add((host, port))
        if host not in (NAME, "127.0.0.1"):
            raise socket.gaierror
        return real("127.0.0.1", port, *arguments, **options)

    monkeypatch.setattr(socket, "getaddrinfo", look_up)
    return asked


@pytest.fixture
def front(tmp_path, monkeypatch):
    """Starts a hall behind the manual's nginx, with changes to either."""
    port = free_port()
    monkeypatch.setenv("SSL_CERT_FILE", str(certify(tmp_path)))
    with ExitStack() as running:

        def start(*changes, **settings):
            usual = {"public_url": start.url}
            start.hall = running.enter_context(ThreadHall(tmp_path, **usual | settings))
            running.enter_context(nginx(tmp_path, port, start.hall, changes))
            return start.url

        start.url, start.port = f"https://{NAME}:{port}", port
        yield start


def reasons(url):
    return [finding.reason for finding in examine(Site(url))]


def faults(url):
    return [reason for reason in reasons(url) if isinstance(reason, Trouble)]


def without(header):
    return f"proxy_set_header {header} ", "# "


def before_the_hall(rule):
    return LOCATION, f"{rule}\n{LOCATION}"


@pytest.mark.nginx
def test_the_manuals_nginx_is_sound_and_nothing_is_left_behind(front, looked_up):
    def stored():
        with closing(sqlite3.connect(front.hall.data / "hall.sqlite3")) as database:
            return list(database.iterdump())

    url = front()
    before = stored()
    looked_up.clear()
    assert reasons(url) == ALL_SOUND
    assert stored() == before
    assert looked_up == {(NAME, front.port)}


@pytest.mark.caddy
def test_the_caddyfile_is_sound_under_its_own_name_only(tmp_path, monkeypatch):
    url = f"https://{NAME}:{(port := free_port())}"
    with (
        ThreadHall(tmp_path, public_url=url) as hall,
        caddy(tmp_path, port, hall) as authority,
    ):
        assert faults(url) == [Trouble.UNTRUSTED]
        monkeypatch.setenv("SSL_CERT_FILE", str(authority))
        assert reasons(url) == ALL_SOUND
        assert reasons(f"https://127.0.0.1:{port}") == [Trouble.NO_CERTIFICATE]
        hall.stop()
        assert faults(url) == [Trouble.NO_UPSTREAM]


@pytest.mark.nginx
@pytest.mark.parametrize(
    ("change", "cause"),
    [
        (without("Upgrade"), Trouble.NO_UPGRADE),
        (without("Connection"), Trouble.NO_UPGRADE),
        (without("X-Forwarded-For"), Trouble.NOT_FORWARDED),
        (without("X-Forwarded-Proto"), Trouble.NO_SCHEME),
        (before_the_hall(r"location ~ \.js$ { return 404; }"), Trouble.NO_SCRIPT),
        (before_the_hall("location = / { return 200 Welcome; }"), Trouble.NO_PAGE),
        (before_the_hall("location /t/ { return 404; }"), Trouble.DEAD_INVITATIONS),
        (before_the_hall("return 200 Welcome;"), Trouble.NOT_A_HALL),
        (before_the_hall("deny all;"), Trouble.BARRED),
        (before_the_hall(f"return 503 '{STARTING}';"), Trouble.UNWELL),
        (("443 ssl", "443"), Trouble.NOT_TLS),
    ],
    ids=lambda value: getattr(value, "name", ""),
)
def test_a_mistake_in_nginx_is_named(front, change, cause):
    assert faults(front(change)) == [cause]


@pytest.mark.nginx
@pytest.mark.parametrize(
    "changes", [KEEPING_THE_PATH, STRIPPING_THE_PATH, [("X-Forwarded-For", "X-Real-IP")]]
)
def test_a_hall_under_a_path_is_sound_behind_any_usual_proxy(front, changes):
    front(*changes, public_url=(url := f"{front.url}/tea"))
    assert reasons(url) == ALL_SOUND


@pytest.mark.nginx
@pytest.mark.parametrize("changes", [KEEPING_THE_PATH, STRIPPING_THE_PATH])
def test_a_path_that_the_hall_was_not_told_of_is_named_with_its_flag(front, changes):
    url = f"{front(*changes)}/tea"
    found = [str(each) for each in examine(Site(url)) if isinstance(each.reason, Trouble)]
    assert found
    assert all(line.endswith(f"--public-url {url}") for line in found)


@pytest.mark.nginx
def test_a_proxy_that_is_not_believed_is_named_with_its_flag(front):
    url = front(before_the_hall("proxy_bind 127.0.0.2;"))
    [fault] = [each for each in examine(Site(url)) if isinstance(each.reason, Trouble)]
    assert str(fault).endswith("--trusted-proxy 127.0.0.2")


@pytest.mark.nginx
def test_a_proxy_that_hides_the_name_needs_the_public_url(front):
    url = front(without("Host"), public_url=None)
    assert faults(url) == [Trouble.FOREIGN_ORIGIN, Trouble.WRONG_INVITATIONS]


@pytest.mark.nginx
def test_an_old_public_url_is_named_and_not_visited(front, looked_up):
    url = front(public_url="https://old.test")
    *_, fault = examine(Site(url))
    assert fault.reason is Trouble.WRONG_INVITATIONS
    assert fault.arguments == {"other": "https://old.test", "url": url}
    assert "old.test" not in dict(looked_up)


@pytest.mark.nginx
def test_a_certificate_for_another_name_is_named(front, tmp_path):
    certify(tmp_path, "old.test")
    assert faults(front()) == [Trouble.WRONG_NAME]


@pytest.mark.nginx
def test_an_expired_certificate_is_named(front, tmp_path):
    backdate = "openssl x509 -in fullchain.pem -key privkey.pem -days -1 -out fullchain.pem"
    subprocess.run(backdate.split(), cwd=tmp_path, check=True, capture_output=True)
    assert faults(front()) == [Trouble.EXPIRED]


@pytest.mark.nginx
@pytest.mark.parametrize(
    ("path", "cause"), [("/api", Trouble.REDIRECT), ("/api/connection/socket", Trouble.NO_UPGRADE)]
)
def test_no_redirect_is_followed(front, looked_up, path, cause):
    url = front(before_the_hall(f"location {path} {{ return 302 wss://other.test/; }}"))
    assert faults(url) == [cause]
    assert "other.test" not in dict(looked_up)


@pytest.mark.nginx
def test_what_a_server_says_cannot_steer_the_terminal(front):
    nothing = {"forwarded": False, "believed": False, "public_url": None, "invitations": None}
    said = json.dumps({"address": "\x1b[2J", "scheme": "https"} | nothing)
    url = front(before_the_hall(f"location = /api/connection {{ return 200 '{said}'; }}"))
    lines = [str(finding) for finding in examine(Site(url))]
    assert any("as [2J" in line for line in lines)
    assert all(line.isprintable() for line in lines)


def test_a_hall_with_no_proxy_is_told_who_can_reach_it(tmp_path):
    with ThreadHall(tmp_path) as hall:
        assert reasons(hall.url) == [Sound.PAGE, Sound.SOCKET, Sound.DIRECT, Note.ONLY_HERE]
        assert reasons(f"http://{NAME}:{hall.port}")[-1] is Sound.INVITATIONS
        assert reasons(f"https://{NAME}:{hall.port}") == [Trouble.NOT_TLS]
    assert reasons(hall.url) == [Trouble.REFUSED]
    assert reasons("https://misspelt.test") == [Trouble.NO_SUCH_NAME]


@pytest.mark.parametrize(
    ("typed", "url"),
    [
        (" Tea.Example.org/ ", "https://tea.example.org"),
        ("https：//tea。example。org:443/tea/?x=1#y", "https://tea.example.org/tea"),
        ("192.168.1.5:8000", "http://192.168.1.5:8000"),
        ("localhost:8000", "http://localhost:8000"),
        ("[::1]:8000", "http://[::1]:8000"),
        ("https://茶.example", "https://xn--cl1a.example"),
        (f"https://tea.example.org/t/{'a1' * 12}", "https://tea.example.org"),
    ],
)
def test_an_address_is_read_as_people_type_it(typed, url):
    assert Site(typed).url == url


@pytest.mark.parametrize(
    "typed",
    [
        "",
        "ftp://a.test",
        "http://",
        "a b",
        "a..test",
        "http://a:port",
        "a:70000",
        "me:secret@a.test",
    ],
)
def test_what_is_no_address_is_refused(typed):
    with pytest.raises(ChaguanError, match="is not the address") as refusal:
        Site(typed)
    assert "secret" not in str(refusal.value)


def test_the_command_prints_a_line_a_check_and_fails_only_for_a_fault(
    tmp_path, monkeypatch, capsys
):
    def doctor():
        monkeypatch.setattr(sys, "argv", ["chaguan", "doctor", hall.url])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code, [
            line.split()[0] for line in capsys.readouterr().out.splitlines()
        ]

    with ThreadHall(tmp_path) as hall:
        assert doctor() == (0, ["[ok]", "[ok]", "[ok]", "[note]"])
    assert doctor() == (1, ["[FIX]"])
