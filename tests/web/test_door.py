"""The door, the host's page and the ways back in, on phones."""

import os
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.hall.circles.helpers import new_circle, send, sit
from tests.hall.door.helpers import as_host, host_link, invited, token_of
from tests.hall.harness import ThreadHall, wait_for
from tests.hall.visitor import Visitor
from tests.web.browsing import LANGUAGES, UPRIGHT, Screen, button, link, post, words
from tests.web.checks import accessibility_faults, layout_faults

TINY = Screen(320, 568)
NOTE_WHAT_A_TAP_HITS_AS_A_VOTE_APPEARS = """() => {
    const votes = document.querySelector('.votes');
    new MutationObserver((_, observer) => {
        window.hits = [...votes.querySelectorAll('button')].map((button) => {
            const { x, y, width, height } = button.getBoundingClientRect();
            return !!document.elementFromPoint(x + width / 2, y + height / 2).closest('button');
        });
        if (hits.length) observer.disconnect();
    }).observe(votes, { childList: true });
}"""


@pytest.fixture
def hall(tmp_path):
    with ThreadHall(tmp_path, door="invited", public_url="https://tea.example") as started:
        yield started


@pytest.fixture
def host(hall):
    visitor = as_host(Visitor(hall, "阿叔"))
    yield visitor
    visitor.close()


def look(page, name, language="zh-Hans"):
    """Set SCREENSHOTS to a folder to keep the pictures."""
    expect(page.get_by_text(words("common.loading", language))).to_have_count(0)
    for screen in TINY, UPRIGHT:
        page.set_viewport_size(screen.size)
        if folder := os.environ.get("SCREENSHOTS"):
            page.screenshot(path=Path(folder, f"{name}-{language}-{screen}.png"))
        assert layout_faults(page) == [], f"{name} at {screen}"
    if language == LANGUAGES[0]:
        assert accessibility_faults(page) == [], name


def press(page, *keys, language="zh-Hans"):
    for key in keys:
        button(page, words(key, language)).last.click()


def sees(page, key, language="zh-Hans"):
    expect(page.get_by_text(words(key, language)).last).to_be_visible()


def shown_link(page):
    return "/link#" + token_of(page.get_by_text("/link#").inner_text())


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_new_host_gets_in_and_looks_after_the_hall(visit, hall, host, language):
    ben = invited(Visitor(hall, "W" * 16), host)
    new_circle(ben)
    tab = ben.open(ben.post("/api/tables/solo", game="wenling")["id"])
    page = visit("/", UPRIGHT, language)
    sees(page, "door.errors.not_invited", language)
    look(page, "gate", language)
    address = "/link#" + token_of(host_link(hall))
    sees(visit(address, language=language), "recovery.link.host.text", language)  # a preview
    page.goto(address)
    look(page, "link", language)
    press(page, "recovery.link.host.go", language=language)
    expect(page.get_by_text("W" * 16)).to_be_visible()
    look(page, "host-people", language)
    press(page, "host.people.manage", language=language)
    look(page, "host-person", language)
    press(page, "recovery.help", language=language)
    look(page, "host-help", language)
    page.keyboard.press("Escape")
    for part in "circles", "disk", "tables":
        page.get_by_role("radio", name=words(f"host.{part}.title", language)).check()
        look(page, f"host-{part}", language)
    press(page, "host.tables.close", "host.tables.close", language=language)
    sees(page, "host.tables.none", language)
    assert tab.until_closed() == 4000
    page.goto(address)
    sees(page, "recovery.errors.dead_link", language)
    ben.close()


def test_a_link_or_a_code_lets_in_and_removal_puts_out_at_once(visit, host):
    room = host.open(host.post("/api/tables", game="wenling")["id"]).room
    ben, chen = visit(f"/t/{room['id']}", UPRIGHT, nickname="Ben"), visit("/", UPRIGHT)
    press(chen, "home.join.title")
    chen.get_by_label(words("home.join.code")).fill(room["code"])
    press(chen, "home.join.submit")
    for page in ben, chen:
        sees(page, "room.invite.code")

    [person] = host.get("/api/host/people", name="Ben")
    host.http.put(f"/api/host/people/{person['id']}", json={"access": "removed"})
    expect(button(ben, words("door.come_in"))).to_be_visible()
    ben.reload()
    sees(ben, "door.errors.removed")
    press(ben, "door.come_in")
    sees(ben, "room.invite.code")


def test_a_second_device_is_added_and_signed_out(visit, host):
    room = host.post("/api/tables", game="wenling")["id"]
    phone = visit(f"/t/{room}", UPRIGHT, nickname="奶奶")
    sees(phone, "room.invite.code")
    phone.goto("/account")
    look(phone, "account")
    press(phone, "recovery.devices.add")
    tablet = visit(shown_link(phone), UPRIGHT)
    press(tablet, "recovery.link.device.go")
    expect(link(tablet, "奶奶")).to_be_visible()
    phone.keyboard.press("Escape")
    press(phone, "recovery.devices.sign_out", "recovery.devices.sign_out")
    sees(tablet, "door.errors.not_invited")


def test_a_shared_pad_and_replay_open_for_a_stranger(visit, host):
    names = ["阿姨", "Ben", "Chen", "Dee"]
    pad = host.post("/api/pads", game="wenling", names=names)
    page = visit(f"/pad/{pad['follow_key']}", UPRIGHT)
    expect(page.get_by_text("Chen").first).to_be_visible()
    tab = host.open(host.post("/api/tables/solo", game="doudizhu", level="easy")["id"])
    tab.until(lambda: tab.hand).ask("autopilot", on=True)
    page.goto(f"/replay/{tab.until(lambda: tab.room['results']).room['results'][0]['id']}")
    expect(page.get_by_text("阿叔").first).to_be_visible()


def test_a_cleared_browser_gets_its_seat_back_and_then_its_place(visit, host):
    circle = new_circle(host, game="doudizhu", approval=True)
    path, link_path = f"/api/circles/{circle['id']}", f"/j/{circle['link_key']}"

    def ask_to_join(name):
        page = visit(link_path, UPRIGHT)
        page.get_by_label(words("circle.join.name")).fill(name)
        press(page, "circle.join.ask")
        expect(button(page, words("circle.join.withdraw"))).to_be_visible()
        return page

    pages = [ask_to_join(name) for name in ("W" * 16, "Ben", "Chen")]
    pages[0].goto("/")
    look(pages[0], "gate-asked")
    for page in pages:
        me = page.evaluate("fetch('/api/me').then((reply) => reply.json())")
        send(host, "PUT", f"{path}/members/{me['id']}", role="member")
        page.goto(f"/t/{post(page, f'{path}/seat', game='doudizhu')['id']}")
    tab = host.open(sit(host, circle))
    tab.until(lambda: tab.hand)
    table = pages[0].url
    pages[0].context.close()
    tab.until(lambda: tab.room["missing"])

    back = visit(table, UPRIGHT)
    look(back, "gate-table")
    pages[1].evaluate(NOTE_WHAT_A_TAP_HITS_AS_A_VOTE_APPEARS)
    press(back, "recovery.comeback.say")
    sees(back, "recovery.comeback.waiting")
    for page in pages[1:]:
        yes = button(page, "是" + "W" * 16)
        expect(yes).to_be_visible()
        look(page, "vouch")
        yes.click()
    assert pages[1].evaluate("hits") == [False, False]
    expect(button(back, words("table.autopilot.start"))).to_be_visible()

    me = back.evaluate("fetch('/api/me').then((reply) => reply.json())")
    back.context.close()
    tab.until(lambda: tab.room["missing"] == [0]).catch_up()
    wait_for(lambda: me["id"] not in host.hall.hall.presence)
    owner = visit("/link#" + token_of(host.post("/api/me/device-link")), UPRIGHT)
    press(owner, "recovery.link.device.go")
    owner.get_by_role("button", name="W" * 16).last.click()
    press(owner, "recovery.help")
    again = visit(shown_link(owner), UPRIGHT)
    press(again, "recovery.link.circle.go")
    expect(again.get_by_role("heading", name="陈家")).to_be_visible()
    again.goto(table)
    expect(button(again, words("table.autopilot.start"))).to_be_visible()
