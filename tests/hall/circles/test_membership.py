"""Founding a circle, joining it, and who may change what."""

import random
from contextlib import suppress

import pytest

from chaguan.hall.circles import members
from chaguan.hall.common.keys import new_key
from tests.hall.circles.helpers import CirclePage, change, join, new_circle, send, set_role
from tests.hall.scenes import refused
from tests.hall.visitor import Refusal


def role(visitor, circle):
    own = {each["id"]: each["role"] for each in visitor.get("/api/me/circles")}
    return own.get(circle["id"])


def leave(visitor, circle):
    visitor.post(f"/api/circles/{circle['id']}/leave")


def registered(visitor):
    credentials = {"username": new_key(), "password": "long enough"}
    visitor.post("/api/me/register", **credentials)
    return credentials


def test_founding_and_joining_twice_have_one_effect(visitor):
    owner, friend = visitor("Ann"), visitor("Ben")
    request = {
        "json": {"name": " 陈家  牌友 ", "games": [{"game": "wenling"}]},
        "headers": {"Idempotency-Key": new_key() * 2},
    }
    circle, again = (owner.http.post("/api/circles", **request).json() for _ in range(2))
    assert circle == again
    assert join(friend, circle) == join(friend, circle)
    assert friend.get("/api/me/circles") == [
        {"id": circle["id"], "name": "陈家 牌友", "role": "member"}
    ]
    assert CirclePage(friend, circle).roles == {"Ann": "owner", "Ben": "member"}


def test_a_replaced_link_is_dead_and_members_stay(family):
    owner, member, late, _ = family
    circle = new_circle(owner, member)
    path = f"/api/circles/{circle['id']}/link"
    with refused("not_manager"):
        member.post(path, replaces=circle["link_key"])
    owner.post(path, replaces=circle["link_key"])
    key = member.get(path)["key"]
    owner.post(path, replaces=circle["link_key"])
    with refused("no_such_link"):
        join(late, circle)
    assert join(late, {"link_key": key})["role"] == "member"


def test_one_who_waits_for_approval_sees_nothing_until_let_in(family):
    owner, member, newcomer, _ = family
    circle = new_circle(owner, member)
    change(owner, circle, approval=True)
    owners, members_page = CirclePage(owner, circle), CirclePage(member, circle)
    assert join(newcomer, circle)["role"] == "pending"
    page = CirclePage(newcomer, circle)
    assert page.frames == [{"type": "pending", "name": "陈家"}]
    with refused("pending"):
        newcomer.get(f"/api/circles/{circle['id']}")
    owners.until(lambda: owners.roles.get("Chen") == "pending")
    set_role(owner, circle, newcomer, "member")
    page.until(lambda: page["circle"].get("role") == "member")
    members_page.until(lambda: "Chen" in members_page.roles)
    assert "pending" not in str(members_page.frames)


def test_a_removal_outlasts_leaving_and_the_link_until_it_is_undone(family):
    owner, member, *_ = family
    circle = new_circle(owner, member)
    set_role(owner, circle, member, "removed")
    leave(member, circle)
    with refused("removed"):
        join(member, circle)
    set_role(owner, circle, member, "member")
    assert role(member, circle) == "member"


def test_helpers_look_after_members_and_only_the_owner_after_helpers(family, visitor):
    owner, helper, other, member = family
    circle = new_circle(*family)
    for each in helper, other:
        set_role(owner, circle, each, "helper")
    for target, new in (other, "removed"), (owner, "member"), (member, "helper"), (member, "owner"):
        with refused("not_owner"):
            set_role(helper, circle, target, new)
    with refused("not_manager"):
        set_role(member, circle, helper, "removed")
    with refused("own_role"):
        set_role(owner, circle, owner, "member")
    with refused("no_such_member"):
        set_role(owner, circle, visitor(), "member")
    set_role(helper, circle, member, "removed")
    for _ in range(2):
        set_role(owner, circle, other, "owner")
    assert [role(each, circle) for each in family] == ["helper", "helper", "owner", None]


def test_a_helper_succeeds_the_owner_and_the_last_to_leave_ends_the_link(family):
    circle = new_circle(*family[:3])
    set_role(family[0], circle, family[2], "helper")
    page = CirclePage(family[1], circle)
    family[0].post("/api/me/delete")
    page.until(lambda: page.roles == {"Ben": "member", "Chen": "owner"})
    leave(family[2], circle)
    assert role(family[1], circle) == "owner"
    for _ in range(2):
        leave(family[1], circle)
    with refused("no_such_link"):
        join(family[3], circle)


def test_whatever_people_do_a_circle_with_members_has_one_owner(family):
    circle, choose = new_circle(*family), random.Random(1).choice
    for _ in range(60):
        actor, deed = choose(family), choose(["owner", "helper", "member", "removed", leave, join])
        with suppress(Refusal):
            deed(actor, circle) if callable(deed) else set_role(actor, circle, choose(family), deed)
        roles = [role(each, circle) for each in family]
        assert roles.count("owner") == any(roles)


@pytest.mark.parametrize(
    ("as_guest", "as_account", "kept"),
    [
        ("owner", "member", "owner"),
        ("member", "helper", "helper"),
        ("removed", "helper", "helper"),
        ("member", "removed", None),
    ],
)
def test_a_guest_who_signs_in_brings_their_circles(visitor, as_guest, as_account, kept):
    owner, account, guest = visitor("Ann"), visitor("Ben"), visitor("guest")
    credentials = registered(account)
    circle, own = new_circle(owner, account, guest), new_circle(guest)
    set_role(owner, circle, account, as_account)
    set_role(owner, circle, guest, as_guest)
    page = CirclePage(owner, circle)
    guest.post("/api/sign-in", **credentials)
    assert (role(account, circle), role(account, own)) == (kept, "owner")
    page.until(lambda: page.roles.keys() == {"Ann", "Ben"})


def test_the_page_follows_names_and_who_is_here_and_closes_on_signing_out(family):
    owner, member, *_ = family
    circle = new_circle(owner, member)
    page = CirclePage(owner, circle)
    assert page["here"]["users"] == [owner.me["id"]]
    visit = member.browse()
    page.until(lambda: member.me["id"] in page["here"]["users"])
    visit.close()
    page.until(lambda: member.me["id"] not in page["here"]["users"])
    assert [frame["type"] for frame in page.frames[3:]] == ["here", "here"]
    send(member, "PATCH", "/api/me", nickname="二舅")
    page.until(lambda: "二舅" in page.roles)
    owner.post("/api/sign-out")
    page.until_closed()


def test_a_form_that_is_out_of_date_undoes_nothing(visitor):
    owner = visitor()
    circle = new_circle(owner)
    for _ in range(2):
        latest = change(owner, circle, notice=" 八点 \r\n<b>开打</b>\n", version=circle["version"])
    with refused("changed"):
        change(owner, circle, notice="九点", version=circle["version"])
    assert change(owner, circle, name="李家")["notice"] == latest["notice"] == "八点\n<b>开打</b>"


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"name": " "}, "name"),
        ({"name": "长" * 17}, "name"),
        ({"notice": "长" * 301}, "notice"),
        ({"notice": "a\0"}, "notice"),
        ({"time_zone": "../etc"}, "time_zone"),
        ({"time_zone": "localtime"}, "time_zone"),
        ({"games": []}, "bad_request"),
        ({"games": [{"game": "wenling"}] * 2}, "game_twice"),
        ({"games": [{"game": "chess"}]}, "unknown_game"),
    ],
)
def test_bad_settings_are_refused(visitor, settings, reason):
    owner = visitor()
    with refused(reason):
        new_circle(owner, **settings)
    with refused(reason):
        change(owner, new_circle(owner), **settings)


def test_members_newcomers_and_a_persons_circles_are_limited(family, monkeypatch):
    for name, most in ("MAX_MEMBERS", 2), ("MAX_PENDING", 1), ("MAX_CIRCLES_A_USER", 1):
        monkeypatch.setattr(members, name, most)
    circle = new_circle(*family[:2])
    with refused("full"):
        join(family[2], circle)
    change(family[0], circle, approval=True)
    join(family[2], circle)
    with refused("too_many_pending"):
        join(family[3], circle)
    with refused("full"):
        set_role(family[0], circle, family[2], "member")
    with refused("too_many_circles"):
        new_circle(family[1])
