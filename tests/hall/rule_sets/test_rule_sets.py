import math
import secrets
from concurrent.futures import ThreadPoolExecutor

import pytest

from chaguan.hall.accounts.queries import end_sessions_unused_since
from chaguan.hall.rule_sets.models import MOST_SETS
from chaguan.hall.rule_sets.queries import of_user
from tests.hall.harness import ThreadHall
from tests.hall.scenes import refused
from tests.hall.visitor import Refusal

SETS = "/api/me/rule-sets"


def save(person, name, replaces=None, **rules):
    return person.post(SETS, game="wenling", name=name, rules=rules, replaces=replaces)


def limits(sets):
    return {each["name"]: each["rules"]["limit"] for each in sets}


def register(person):
    credentials = {"username": f"user{secrets.token_hex(4)}", "password": "tea for four"}
    person.post("/api/me/register", **credentials)
    return credentials


def test_a_set_is_kept_whole_under_a_tidied_name_for_its_owner_alone(visitor):
    owner, other = visitor(), visitor()
    [kept] = save(owner, " <b>外婆\u3000家 ", preset="local", limit="300")
    assert kept["name"] == "<b>外婆 家"
    assert {"all_pungs_tai": 2, "limit": 300, "nao": "dragons"}.items() <= kept["rules"].items()
    assert other.http.delete(f"{SETS}/{kept['id']}").json() == []
    assert limits(save(other, kept["name"], kept["id"], limit=200)) == {kept["name"]: 200}
    assert owner.get(SETS) == [kept]


def test_saving_and_deleting_can_be_repeated(visitor):
    owner = visitor()
    [first] = save(owner, "home", limit=300)
    assert save(owner, "home", limit=300) == [first]
    [second] = save(owner, "home", first["id"], limit=200)
    assert save(owner, "home", first["id"], limit=200) == [second]
    for _ in range(2):
        assert owner.http.delete(f"{SETS}/{second['id']}").json() == []


def test_a_device_neither_replaces_nor_deletes_rules_that_it_has_not_seen(visitor):
    owner = visitor()
    [seen] = save(owner, "home", limit=300)
    save(owner, "home", seen["id"], limit=200)
    for replaces in None, seen["id"]:
        with refused("name_taken"):
            save(owner, "home", replaces, limit=1000)
    assert limits(owner.http.delete(f"{SETS}/{seen['id']}").json()) == {"home": 200}


@pytest.mark.parametrize(
    ("name", "rules", "reason"),
    [
        (" ", {}, "name"),
        ("长" * 17, {}, "name"),
        ("home", {"limit": 400}, "rule_value"),
        ("home", {"huangfan": True}, "unknown_rule"),
    ],
)
def test_a_bad_name_or_rule_is_refused(visitor, name, rules, reason):
    with refused(reason):
        save(visitor(), name, **rules)


def test_the_limit_holds_against_devices_that_save_at_once_and_leaves_replacing_open(visitor):
    owner = visitor()

    def attempt(number):
        try:
            save(owner, f"set {number}")
        except Refusal as refusal:
            return refusal.code

    with ThreadPoolExecutor(4) as pool:
        refusals = [code for code in pool.map(attempt, range(MOST_SETS + 3)) if code]
    assert refusals == ["house_rules.errors.too_many"] * 3
    first = owner.get(SETS)[0]
    assert len(save(owner, first["name"], first["id"], limit=200)) == MOST_SETS


def test_a_guests_sets_follow_them_into_an_account_and_none_is_lost(visitor):
    member, guest = visitor(), visitor()
    credentials = register(member)
    for name, limit in ("same", 300), ("home", 300):
        save(member, name, limit=limit)
    for name, limit in ("same", 300), ("home", 200), ("home 2", 1000), ("new", 200):
        save(guest, name, limit=limit)
    guest.post("/api/sign-in", **credentials)
    expected = {"same": 300, "home": 300, "home 2": 200, "home 2 2": 1000, "new": 200}
    assert limits(guest.get(SETS)) == limits(member.get(SETS)) == expected


def test_time_does_not_take_the_account_of_a_guest_with_saved_rules(tmp_path, visitor_to):
    with ThreadHall(tmp_path) as hall:
        saved = save(guest := visitor_to(hall), "home")
        with hall.engine.begin() as connection:
            end_sessions_unused_since(connection, math.inf)
        assert guest.get(SETS) == saved


def test_a_deleted_account_takes_its_sets_with_it(hall, visitor):
    owner = visitor()
    save(owner, "home")
    owner.post("/api/me/delete")
    with refused("no_session"):
        owner.get(SETS)
    with hall.engine.begin() as connection:
        assert of_user(connection, owner.me["id"]) == []
