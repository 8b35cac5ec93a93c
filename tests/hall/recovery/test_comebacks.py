"""“This is me”, and the table's answer."""

import pytest

from tests.hall.circles.helpers import join, new_circle, send, set_role, sit
from tests.hall.door.helpers import member_link, refusal, set_access, use, why_closed
from tests.hall.harness import wait_for
from tests.hall.recovery.scenes import Match
from tests.hall.results.helpers import points, settle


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


def keeps_the_place(match):
    return [each["id"] for each in match.lost.get("/api/me/circles")] == [match.circle["id"]]


def test_a_link_does_not_go_to_a_fellow_player_in_their_first_hand(match):
    link = member_link(match.owner, match.circle, match.lost)
    assert refusal(use, match.people[1], link) == "someone_else"


def test_a_member_who_steps_in_gets_only_the_seat(shut_hall, match, insider):
    join(dan := insider("Dan"), match.circle)
    set_role(match.owner, match.circle, dan, "member")
    for player, gain in (dan, 3), (match.lost, 6):
        players, scores = [player, "easy", "normal", "hard"], [gain, -gain, 0, 0]
        settle(shut_hall, match.circle, players, scores, "2027-01-01T20:00+08:00")
    dan.post("/api/comebacks", table=match.table)
    match.answer(3, 3)
    assert dan.open(match.table).seat == 3
    found = points(match.lost, match.circle)
    assert (found["Dan"], found["奶奶"]) == (3, 6)


def test_one_player_alone_gives_away_a_seat_but_no_place(match, stranger):
    for tab in match.tabs[1:]:
        tab.close()
    match.tabs[0].until(lambda: match.tabs[0].room["missing"] == [1, 2, 3])
    (back := stranger()).post("/api/comebacks", table=match.table)
    match.answer(3)
    assert back.open(match.table).seat == 3
    assert keeps_the_place(match)


def test_two_tables_that_both_say_yes_do_not_make_two_members_one(match, insider, stranger):
    others = [insider() for _ in range(4)]
    for person in others:
        join(person, match.circle)
        set_role(match.owner, match.circle, person, "member")
    [table] = {sit(person, match.circle) for person in others}
    *tabs, last = [person.open(table) for person in others]
    last.until(lambda: last.hand).close()
    tabs[0].until(lambda: tabs[0].room["missing"] == [3])
    (back := stranger()).post("/api/comebacks", circle_link=match.circle["link_key"])
    for tab in tabs[:2]:
        tab.ask("vouch", key=tab.catch_up().you["comeback"]["key"], seat=3)
    match.answer(3, 3)
    assert back.get("/api/me")["nickname"] == others[3].me["nickname"]
    assert keeps_the_place(match)


@pytest.mark.parametrize("since", ["deleted", "banned"])
def test_no_place_goes_to_one_who_is_gone_by_the_vote(match, host, stranger, since):
    (eve := stranger()).post("/api/comebacks", table=match.table)
    if since == "deleted":
        eve.post("/api/me/delete", password=None)
    else:
        set_access(host, eve, "banned")
    match.answer(3, 3)
    assert keeps_the_place(match)


def test_coming_back_replaces_no_accounts_name_and_no_chosen_face(match, insider):
    send(match.lost, "PUT", "/api/me/portrait", portrait="cat")
    send(back := insider("Dan"), "PUT", "/api/me/portrait", portrait="fox")
    back.post("/api/me/register", username="dan", password="a long password")
    use(back, member_link(match.owner, match.circle, match.lost))
    assert (back.me["nickname"], back.me["face"]) == ("Dan", "fox")


def test_coming_back_brings_the_voice_along(match, insider):
    send(match.lost, "PUT", "/api/me/voice/pung", audio="AAAA")
    use(back := insider(), member_link(match.owner, match.circle, match.lost))
    assert back.get("/api/me/voice")["cues"] == ["pung"]


def test_a_member_removed_in_mid_hand_cannot_speak_to_the_table(match):
    set_role(match.owner, match.circle, match.lost, "removed")
    assert refusal(match.lost.post, f"/api/tables/{match.table}/clips", audio="////") == "removed"
