"""One-use links of each kind."""

from concurrent.futures import ThreadPoolExecutor

import pytest
from sqlalchemy import select, update

from chaguan.hall.store.schema import links
from tests.hall.circles.helpers import join, new_circle, set_role, sit
from tests.hall.door.helpers import host_link, member_link, refusal, set_access, token_of, use
from tests.hall.harness import wait_for


@pytest.fixture(params=["host", "device", "account", "circle"])
def link(request, shut_hall, host, insider):
    ben = insider("Ben")
    return {
        "host": lambda: host_link(shut_hall),
        "device": lambda: ben.post("/api/me/device-link"),
        "account": lambda: host.post(f"/api/host/people/{ben.me['id']}/link"),
        "circle": lambda: member_link(host, new_circle(host, ben), ben),
    }[request.param]()


def test_looking_does_not_use_a_link_up_and_using_does(link, stranger):
    first, second = stranger(), stranger()
    assert second.post("/api/links/preview", token=token_of(link))["name"] in ("Ben", None)
    use(first, link)
    assert first.me["access"] == "inside"
    assert refusal(use, first, link) == refusal(use, second, link) == "dead_link"
    assert refusal(second.post, "/api/links/preview", token=token_of(link)) == "dead_link"


def test_a_link_is_not_stored_and_expires(link, shut_hall, stranger):
    with shut_hall.engine.begin() as connection:
        assert token_of(link) not in str(connection.execute(select(links)).all())
        connection.execute(update(links).values(expires_at=links.c.expires_at - 24 * 3600))
    assert refusal(use, stranger(), link) == "dead_link"


def test_of_many_at_once_one_gets_in(link, stranger):
    def attempt(visitor):
        visitor.http.post("/api/links/use", json={"token": token_of(link)})
        return visitor.get("/api/me")["access"]

    with ThreadPoolExecutor(6) as pool:
        assert list(pool.map(attempt, [stranger() for _ in range(6)])).count("inside") == 1


def test_a_lost_reply_can_be_asked_for_again_only_by_its_opener(link, stranger):
    ben, eve = stranger(), stranger()
    ben.http.headers["Idempotency-Key"] = eve.http.headers["Idempotency-Key"] = "k" * 32
    cookies = dict(ben.http.cookies)
    page, me = use(ben, link), ben.me
    ben.http.cookies = cookies
    assert ben.post("/api/links/use", token=token_of(link))["page"] == page
    assert refusal(use, eve, link) == "dead_link"
    assert me["access"] == "inside"


def test_an_added_device_is_the_same_person_until_signed_out(insider, stranger):
    ben, tablet = insider("Ben"), stranger()
    table = ben.post("/api/tables/solo", game="wenling")["id"]
    use(tablet, ben.post("/api/me/device-link"))
    assert tablet.me["id"] == ben.me["id"]
    tab, pending = tablet.open(table), tablet.post("/api/me/device-link")
    assert tab.seat == 0
    ben.post("/api/me/sign-out-others")
    assert tab.until_closed()
    assert tablet.get("/api/me")["access"] == "outside"
    assert refusal(use, stranger(), pending) == "dead_link"


def test_a_device_link_carries_off_nothing_of_its_openers(insider):
    ben, eve = insider(), insider()
    new_circle(ben)
    use(ben, eve.post("/api/me/device-link"))
    assert eve.get("/api/me/circles") == []
    ben.post("/api/sign-out")
    assert len(ben.get("/api/me/circles")) == 1


def test_a_new_link_ends_the_last(insider, stranger):
    ben = insider()
    first, _ = ben.post("/api/me/device-link"), ben.post("/api/me/device-link")
    assert refusal(use, stranger(), first) == "dead_link"


def test_a_circles_link_gives_the_place_and_its_seats_and_nothing_else(host, insider, stranger):
    gran, back = insider("奶奶"), stranger()
    circle, other = new_circle(host, gran), new_circle(gran)
    set_role(host, circle, gran, "helper")
    seat = sit(gran, circle)
    elsewhere = {sit(gran, other), gran.post("/api/tables/solo", game="wenling")["id"]}
    assert use(back, member_link(host, circle, gran)) == f"/c/{circle['id']}"
    assert back.me["id"] != gran.me["id"]
    assert [(c["id"], c["role"]) for c in back.get("/api/me/circles")] == [(circle["id"], "helper")]
    assert [table["id"] for table in back.get("/api/me/tables")] == [seat]
    assert [each["id"] for each in gran.get("/api/me/circles")] == [other["id"]]
    assert {table["id"] for table in gran.get("/api/me/tables")} == elsewhere


def test_an_owner_cannot_take_the_place_of_a_member_who_is_here(shut_hall, host, insider, stranger):
    gran = insider()
    circle = new_circle(host, gran)
    link, page = member_link(host, circle, gran), gran.browse()
    assert refusal(use, stranger(), link) == "still_here"
    page.close()
    wait_for(lambda: gran.me["id"] not in shut_hall.hall.presence)
    assert refusal(use, host, link) == "someone_else"
    assert use(stranger(), link)


def test_only_the_owner_helps_back_in_and_only_a_member(host, insider, stranger):
    helper, gran, eve = insider(), insider(), insider()
    circle = new_circle(host, helper, gran, eve)
    set_role(host, circle, helper, "helper")
    set_role(host, circle, eve, "removed")
    assert refusal(member_link, helper, circle, gran) == "not_owner"
    assert refusal(member_link, host, circle, eve) == "no_such_member"
    assert refusal(member_link, host, circle, insider()) == "no_such_member"
    assert refusal(use, eve, member_link(host, circle, gran)) == "removed"
    link = member_link(host, circle, gran)
    set_role(host, circle, helper, "owner")
    assert refusal(use, stranger(), link) == "dead_link"


def test_no_link_gets_round_a_ban(host, insider, stranger):
    eve, gran = insider(), insider()
    circle = new_circle(host, gran)
    join(eve, circle)
    own = eve.post("/api/me/device-link"), member_link(host, circle, eve)
    set_access(host, eve, "banned")
    assert {refusal(use, stranger(), link) for link in own} == {"dead_link"}
    assert refusal(use, eve, member_link(host, circle, gran)) == "banned"


def test_asking_again_brings_back_no_device_that_was_signed_out(insider, stranger):
    ben, eve = insider(), stranger()
    eve.http.headers["Idempotency-Key"] = "k" * 32
    use(eve, link := ben.post("/api/me/device-link"))
    ben.post("/api/me/sign-out-others")
    assert refusal(use, eve, link) == "dead_link"


def test_asking_again_takes_nothing_that_the_old_user_has_gained_since(host, insider, stranger):
    gran, eve = insider(), stranger()
    circle = new_circle(host, gran)
    eve.http.headers["Idempotency-Key"] = "k" * 32
    use(eve, link := member_link(host, circle, gran))
    join(gran, circle)
    table = sit(gran, circle)
    use(eve, link)
    assert [each["id"] for each in gran.get("/api/me/tables")] == [table]
