"""The proxy configuration in the manual works as it is printed."""

import re
import socket
import ssl
import subprocess
from contextlib import contextmanager
from pathlib import Path
from types import SimpleNamespace

import pytest

from tests.hall.harness import ThreadHall, free_port, wait_for
from tests.hall.scenes import go_on, play
from tests.hall.visitor import Visitor

MANUAL = Path(__file__).parents[3] / "docs/hosts/hosting.md"
CERTIFY = """openssl req -x509 -nodes -newkey ed25519 -keyout privkey.pem -out fullchain.pem
    -subj /CN=hall -addext subjectAltName=IP:127.0.0.1"""
TEMPORARY = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"


@contextmanager
def nginx(folder, port, hall):
    site = re.search("```nginx\n(.*?)```", MANUAL.read_text(), re.DOTALL)[1]
    ours = {
        "listen 443": f"listen 127.0.0.1:{port}",
        "127.0.0.1:8000": f"127.0.0.1:{hall.port}",
        "/var/log/nginx": str(folder),
        "/etc/letsencrypt/live/tea.example.org": str(folder),
    }
    for printed, here in ours.items():
        assert printed in site
        site = site.replace(printed, here)
    paths = "".join(f"{name}_temp_path {folder};" for name in TEMPORARY)
    main = (
        f"daemon off; master_process off; pid {folder}/pid; events {{}} http {{ {paths} {site} }}"
    )
    (folder / "nginx.conf").write_text(main)
    subprocess.run(CERTIFY.split(), cwd=folder, check=True, capture_output=True)
    with subprocess.Popen(["nginx", "-e", "stderr", "-c", folder / "nginx.conf"]) as process:
        try:
            wait_for(lambda: process.poll() is not None or listens(port))
            yield ssl.create_default_context(cafile=folder / "fullchain.pem")
        finally:
            process.terminate()


def listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@pytest.mark.nginx
def test_a_match_is_played_through_nginx(tmp_path):
    port = free_port()
    front = SimpleNamespace(url=f"https://127.0.0.1:{port}")
    with (
        ThreadHall(tmp_path, public_url=front.url, trusted_proxy="127.0.0.1") as hall,
        nginx(tmp_path, port, hall) as trust,
    ):
        people = [Visitor(front, headers={"Origin": front.url}) for _ in range(2)]
        assert all(cookie.secure for cookie in people[0].http.cookies.jar)
        table = people[0].post("/api/tables", game="doudizhu", hands=2)["id"]
        tabs = [person.open(table, origin=front.url, ssl=trust) for person in people]
        tabs[0].ask("add_bot")
        for _ in range(2):
            go_on(tabs)
            play(tabs)
        assert (tabs[1].phase, len(tabs[1].room["results"])) == ("finished", 2)
        hall.stop()
        assert people[0].http.get(f"/api/tables/{table}/socket").status_code == 502
        assert table not in (tmp_path / "error.log").read_text()
        for person in people:
            person.close()
