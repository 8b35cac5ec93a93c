"""The hall as a NAS serves it: behind nginx, at /tea, with no flag but ``--public-url``."""

import re

import pytest
from playwright.sync_api import expect

from tests.hall.harness import ThreadHall, free_port
from tests.hall.proxies import NAME, certify, nginx
from tests.web.browsing import UPRIGHT, button
from tests.web.rooms import deal_short_hands, finish_hand, seats, start_with_bots

pytestmark = pytest.mark.nginx

OVER_HTTPS = {"ignore_https_errors": True, "permissions": ["clipboard-read", "clipboard-write"]}
STRIPPING = [("location / {", "location /tea/ {"), ("http://chaguan;", "http://chaguan/;")]
LINKS = "[...document.querySelectorAll('a, link, img')].map((each) => each.href ?? each.src)"


@pytest.fixture
def hall(tmp_path):
    port = free_port()
    certify(tmp_path)
    with (
        ThreadHall(tmp_path, public_url=f"https://{NAME}:{port}/tea", door="open") as hall,
        nginx(tmp_path, port, hall, STRIPPING),
    ):
        yield hall


def copied(page):
    text = page.wait_for_function("navigator.clipboard.readText()").json_value()
    return re.search(r"https://\S+", text)[0]


def test_an_invitation_opens_and_a_hand_is_played_under_a_path(visit, hall):
    address = hall.settings["public_url"]
    deal_short_hands(hall)
    owner = visit(address, **OVER_HTTPS)
    owner.locator("a[href='/tea/new']").click()
    button(owner, "开房，去叫人").click()
    button(owner, "复制邀请").click()
    invitation = copied(owner)
    assert invitation == owner.url
    assert invitation.startswith(f"{address}/t/")

    friend = visit(invitation, UPRIGHT, **OVER_HTTPS)
    at_home = visit(hall.url + invitation.removeprefix(address))
    expect(seats(owner).filter(has_text="空位")).to_have_count(1)
    for page in friend, at_home:
        assert [cookie["path"] for cookie in page.context.cookies()] == ["/tea"]
    start_with_bots(owner, friend, at_home)
    finish_hand(owner, friend, at_home)


def test_nothing_on_the_pages_leads_out_of_the_path(visit, hall):
    address = hall.settings["public_url"]
    page = visit(f"{address}/", **OVER_HTTPS)
    expect(page.locator("a[href='/tea/new']")).to_be_visible()
    links = page.evaluate(LINKS)
    for link in page.locator("a").evaluate_all("(all) => all.map((each) => each.href)"):
        page.goto(link)
        page.locator("main").wait_for()
        links += page.evaluate(LINKS)
    assert {link for link in links if not link.startswith((f"{address}/", "data:"))} == set()

    manifest = page.evaluate("fetch('/tea/manifest.json').then((reply) => reply.json())")
    named = [manifest["start_url"], *(icon["src"] for icon in manifest["icons"])]
    assert not any(each.startswith("/") for each in named)
