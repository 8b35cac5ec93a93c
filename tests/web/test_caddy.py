"""The hall as compose.yaml runs it: over HTTPS, behind the Caddyfile."""

import re

import pytest
from playwright.sync_api import expect

from tests.hall.door.helpers import host_link
from tests.hall.harness import ThreadHall, free_port
from tests.hall.proxies import NAME, caddy
from tests.web.browsing import UPRIGHT, button
from tests.web.rooms import deal_short_hands, finish_hand, seats, start_with_bots

pytestmark = pytest.mark.caddy

# Caddy's own authority is not among the browser's. The tests of `doctor` verify its certificate.
OVER_HTTPS = {"ignore_https_errors": True, "permissions": ["clipboard-read", "clipboard-write"]}


@pytest.fixture
def hall(tmp_path):
    port = free_port()
    with (
        ThreadHall(tmp_path, public_url=f"https://{NAME}:{port}") as hall,
        caddy(tmp_path, port, hall),
    ):
        yield hall


def test_an_invitation_opens_and_a_hand_is_played_behind_caddy(visit, hall, tmp_path):
    address = hall.settings["public_url"]
    deal_short_hands(hall)
    owner = visit(host_link(hall), **OVER_HTTPS)
    button(owner, "成为馆主").click()
    owner.wait_for_url(lambda url: "/link" not in url)
    owner.goto(f"{address}/new")
    button(owner, "开房，去叫人").click()
    button(owner, "复制邀请").click()
    copied = owner.wait_for_function("navigator.clipboard.readText()").json_value()
    invitation = re.search(r"https://\S+", copied)[0]
    assert invitation.startswith(f"{address}/t/")

    friend = visit(invitation, UPRIGHT, **OVER_HTTPS)
    expect(seats(owner).filter(has_text="空位")).to_have_count(2)
    assert [cookie["secure"] for cookie in friend.context.cookies()] == [True]
    start_with_bots(owner, friend)
    finish_hand(owner, friend)

    hall.stop()
    assert friend.evaluate("fetch(location.href).then((reply) => reply.status)") == 502
    assert invitation.rpartition("/")[2] not in (tmp_path / "caddy.log").read_text()
