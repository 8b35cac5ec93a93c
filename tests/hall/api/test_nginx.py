"""The proxy configuration in the manual works as it is printed."""

import ssl
from types import SimpleNamespace

import pytest

from tests.hall.harness import ThreadHall, free_port
from tests.hall.proxies import certify, nginx
from tests.hall.scenes import go_on, play
from tests.hall.visitor import Visitor


@pytest.mark.nginx
def test_a_match_is_played_through_nginx(tmp_path):
    port = free_port()
    front = SimpleNamespace(url=f"https://127.0.0.1:{port}")
    trust = ssl.create_default_context(cafile=certify(tmp_path))
    with (
        ThreadHall(tmp_path, public_url=front.url, door="open", trusted_proxy="127.0.0.1") as hall,
        nginx(tmp_path, port, hall),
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
