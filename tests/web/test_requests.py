"""Every request ends: it times out with a notice, and sending it again does nothing twice."""

from playwright.sync_api import expect

from tests.records import hall_record
from tests.web.browsing import SMALL, button, post, words
from tests.web.checks import layout_faults

OPEN_ROOM = "开房，去叫人"


def own_tables(page):
    return page.evaluate("fetch('/api/me/tables').then((reply) => reply.json())")


def test_a_request_that_hangs_is_tried_again_and_then_gives_its_button_back(visit):
    page = visit(None)
    page.clock.install()
    page.goto("/new")
    page.route("**/api/tables", lambda route: None)
    with page.expect_request("**/api/tables"):
        button(page, OPEN_ROOM).click()
    with page.expect_request("**/api/tables"):
        page.clock.run_for(9000)
    expect(page.get_by_text(words("common.retrying"))).to_be_visible()
    page.clock.run_for(13_000)
    expect(page.get_by_role("alert")).to_have_text(words("common.unreachable"))
    expect(page.get_by_text(words("common.retrying"))).to_have_count(0)
    expect(button(page, OPEN_ROOM)).to_be_enabled()


def test_a_room_whose_replies_are_lost_is_opened_once(visit, hall):
    page = visit("/new")

    def lose_reply(route):
        request = route.request
        route.fetch(
            url=f"{hall.url}/api/tables", headers=request.all_headers() | {"origin": hall.url}
        )
        route.abort()

    page.route("**/api/tables", lose_reply, times=2)
    button(page, OPEN_ROOM).click()
    expect(page.get_by_role("alert")).to_have_text(words("common.unreachable"))
    [room] = own_tables(page)
    button(page, OPEN_ROOM).click()
    page.wait_for_url(f"**/t/{room['id']}")
    assert len(own_tables(page)) == 1


def test_a_replay_says_that_its_notes_did_not_come_and_fetches_them_again(visit):
    page = visit(None, SMALL, stored={"record": hall_record("doudizhu")})
    page.route("**/api/reviews?*", lambda route: route.abort())
    page.goto("/replay/file?coach=1")
    expect(page.get_by_role("alert")).to_contain_text(words("common.unreachable"))
    assert layout_faults(page) == []

    page.route("**/api/reviews?*", lambda route: route.fulfill(json={"moves": []}))
    with page.expect_response("**/api/reviews?*"):
        button(page, words("common.retry")).click()
    expect(page.get_by_role("alert")).to_have_count(0)


def test_a_catalogue_that_does_not_come_leaves_no_blank_page(visit):
    page = visit(None)
    page.route("**/assets/words-*", lambda route: route.abort(), times=1)
    page.goto("/")
    page.get_by_role("button", name="重试").click()
    expect(button(page, "输入房号")).to_be_visible()


def test_a_table_says_when_only_its_socket_is_blocked(visit):
    page = visit(None, SMALL, nickname="王阿姨")
    room = post(page, "/api/tables", game="wenling")
    # As behind a proxy that passes on no Upgrade, each handshake gets an ordinary answer.
    page.add_init_script("""window.WebSocket = class extends WebSocket {
        constructor(url) { super(window.mended ? url : new URL('/nowhere', url)); }
    }""")
    page.goto(f"/t/{room['id']}")
    expect(page.get_by_text(words("common.socket_blocked"))).to_be_visible()
    assert layout_faults(page) == []
    page.evaluate("window.mended = true")
    expect(button(page, "准备")).to_be_visible()
    expect(page.get_by_text(words("common.socket_blocked"))).to_have_count(0)
