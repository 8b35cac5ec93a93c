"""“This is me”, and the table's answer."""

import pytest

from tests.hall.circles.helpers import join, new_circle, set_role
from tests.hall.door.helpers import member_link, refusal, use, why_closed
from tests.hall.harness import wait_for
from tests.hall.recovery.scenes import Match


@pytest.fixture
def match(insider):
    return Match([insider(name) for name in ("阿姨", "Ben", "Chen", "奶奶")], approval=True)


@pytest.mark.parametrize("by", ["table", "circle_link", "circle"])
def test_most_of_the_table_give_a_stranger_the_seat_and_the_place(match, stranger, by):
    keys = {
        "table": match.table,
        "circle_link": match.circle["link_key"],
        "circle": match.circle["id"],
    }
    back, where = stranger(), {by: keys[by]}
    if by == "circle":
        assert refusal(back.post, "/api/comebacks", **where) == "not_member"
        join(back, match.circle)
    elsewhere = new_circle(match.lost)
    assert back.post("/api/comebacks", **where) == {"state": "waiting", "table": None}
    match.answer(3)
    assert back.post("/api/comebacks", **where)["state"] == "waiting"
    assert why_closed(back.open(match.table)) == "not_invited"
    match.tabs.reverse()
    match.answer(None, 3)
    assert back.get("/api/comebacks", **where) == {"state": "confirmed", "table": match.table}
    tab = back.open(match.table).catch_up()
    assert (tab.seat, tab.view["hand"], back.get("/api/me")["nickname"]) == (3, match.cards, "奶奶")
    assert [each["id"] for each in back.get("/api/me/circles")] == [match.circle["id"]]
    assert [each["id"] for each in match.lost.get("/api/me/circles")] == [elsewhere["id"]]
    match.finish_the_hand(tab)
    assert (len(back.get("/api/me/hands")), match.lost.get("/api/me/hands")) == (1, [])


def test_a_stranger_whom_most_do_not_know_gets_nothing(match, stranger):
    eve, other = stranger(), stranger()
    eve.post("/api/comebacks", table=match.table)
    key = match.tabs[0].catch_up().you["comeback"]["key"]
    assert refusal(other.post, "/api/comebacks", table=match.table) == "nobody_missing"
    assert refusal(match.tabs[0].ask, "vouch", key=key, seat=1) == "seat_taken"
    match.answer(3, None, None)
    assert (match.status(eve), eve.get("/api/me")["access"]) == ("declined", "outside")
    other.post("/api/comebacks", table=match.table)
    assert refusal(match.tabs[1].ask, "vouch", key=key, seat=3) == "late"


def test_nobody_can_ask_for_the_seat_of_someone_who_is_in_the_hall(match, stranger):
    eve = stranger()
    eve.post("/api/comebacks", table=match.table)
    match.lost.browse()
    match.tabs[0].until(lambda: not match.tabs[0].room["missing"])
    assert match.status(eve) == "declined"
    assert refusal(eve.post, "/api/comebacks", table=match.table) == "nobody_missing"


def test_a_removed_member_cannot_ask(match, insider):
    join(eve := insider(), match.circle)
    set_role(match.owner, match.circle, eve, "removed")
    assert refusal(eve.post, "/api/comebacks", table=match.table) == "removed"


def test_a_table_cannot_give_a_circle_away(match, stranger):
    set_role(match.owner, match.circle, match.lost, "owner")
    (back := stranger()).post("/api/comebacks", table=match.table)
    match.answer(3, 3)
    assert back.open(match.table).seat == 3
    roles = [visitor.get("/api/me/circles")[0]["role"] for visitor in (back, match.lost)]
    assert roles == ["member", "owner"]


def test_a_vote_outlives_a_restart_and_one_voter_alone_cannot_carry_it(shut_hall, match, stranger):
    (back := stranger()).post("/api/comebacks", table=match.table)
    match.answer(3)
    shut_hall.restart()
    match.people[0].open(match.table).catch_up()
    assert match.status(back) == "waiting"
    match.tabs = [match.people[1].open(match.table)]
    match.answer(3)
    assert match.status(back) == "confirmed"


def test_a_link_brings_the_circles_hands_along_and_never_to_a_fellow_player(match, stranger):
    tab = match.lost.open(match.table)
    match.finish_the_hand(tab)
    hands = [hand["id"] for hand in match.lost.get("/api/me/hands")]
    tab.close()
    link = member_link(match.owner, match.circle, match.lost)
    wait_for(lambda: match.lost.me["id"] not in tab.visitor.hall.hall.presence)
    assert refusal(use, match.people[1], link) == "someone_else"
    use(back := stranger(), link)
    assert set(hands) <= {hand["id"] for hand in back.get("/api/me/hands")}
    assert match.lost.get("/api/me/hands") == []
