import math
import secrets

import httpx
import pytest
from hypothesis import given
from hypothesis import strategies as st

from chaguan.core.errors import ChaguanError
from chaguan.hall.accounts import queries as account_queries
from chaguan.hall.accounts import routes
from chaguan.hall.accounts.routes import PASSWORDS_OF_ONE, RENAMES_OF_ONE
from chaguan.hall.common import limits, names
from chaguan.hall.common.sockets import RECONNECT
from tests.hall.harness import ThreadHall
from tests.hall.scenes import gather, quick_hand, ranked_hand, refused

PASSWORD = "tea for four"


@pytest.fixture
def username():
    return f"user{secrets.token_hex(4)}"


def test_a_visitor_is_a_guest_at_once_and_stays_the_same_one(visitor):
    guest = visitor()
    assert guest.me["nickname"].startswith("茶客")
    assert guest.me["username"] is None
    assert guest.post("/api/session", nickname="another") == guest.me


def test_a_new_nickname_reaches_the_table_and_markup_stays_text(family):
    tabs = gather(family[:2])
    family[0].http.patch("/api/me", json={"nickname": "<b>&'\"</b>"}).raise_for_status()
    assert tabs[1].catch_up().room["seats"][0]["name"] == "<b>&'\"</b>"
    assert family[0].http.get("/api/me").headers["content-type"] == "application/json"


def test_a_guest_who_registers_keeps_the_history_on_another_device(hall, visitor, username):
    guest, device = visitor("Ann"), visitor()
    quick_hand([guest], hall)
    guest.post("/api/me/register", username=username, password=PASSWORD)
    with refused("wrong_password"):
        device.post("/api/sign-in", username=username, password="coffee for one")
    me = device.post("/api/sign-in", username=f" {username.upper()} ", password=PASSWORD)
    assert me == guest.me | {"username": username}
    assert len(device.get("/api/me/hands")) == 1
    with refused("username_taken"):
        visitor().post("/api/me/register", username=username.upper(), password=PASSWORD)


def test_a_new_password_signs_the_other_devices_out_even_at_a_table(visitor, username):
    phone, stolen = visitor(), visitor()
    phone.post("/api/me/register", username=username, password=PASSWORD)
    stolen.post("/api/sign-in", username=username, password=PASSWORD)
    [tab] = gather([stolen])
    phone.post("/api/me/password", old=PASSWORD, new="a better one")
    assert tab.until_closed() == RECONNECT
    assert stolen.open(tab.table).frames[-1]["problem"]["code"] == "hall.errors.no_session"
    assert phone.open(tab.table).seat == 0
    assert stolen.post("/api/sign-in", username=username, password="a better one")


def test_a_session_is_useless_after_signing_out(visitor):
    guest = visitor()
    cookie = {"Cookie": f"chaguan={guest.http.cookies['chaguan']}"}
    guest.post("/api/sign-out")
    assert not guest.http.cookies
    assert guest.http.get("/api/me", headers=cookie).status_code == 401


def test_a_deleted_account_leaves_its_entries_and_no_name(hall, family, username):
    tabs = ranked_hand(family, hall)
    family[0].post("/api/me/register", username=username, password=PASSWORD)
    with refused("not_your_password"):
        family[0].post("/api/me/delete")
    family[0].post("/api/me/delete", password=PASSWORD)

    assert all(leader["name"] for leader in family[1].get("/api/leaderboard/doudizhu"))
    [hand] = family[1].get("/api/me/hands")
    assert hand["scores"] == [3, -1, -1, -1]
    assert hand["players"][0] == {"name": "", "bot": False, "level": None}
    assert "阿姨" not in str([family[1].get(f"/api/hands/{hand['id']}"), tabs[1].catch_up().room])
    with refused("wrong_password"):
        family[1].post("/api/sign-in", username=username, password=PASSWORD)


def test_guessing_passwords_is_stopped_without_locking_the_owner_out(visitor, username):
    stranger = visitor()
    for _ in range(PASSWORDS_OF_ONE.times):
        with refused("wrong_password"):
            stranger.post("/api/sign-in", username=username, password="guess")
    visitor().post("/api/me/register", username=username, password=PASSWORD)
    credentials = {"username": username, "password": PASSWORD}
    stopped = stranger.http.post("/api/sign-in", json=credentials)
    assert stopped.status_code == 429
    assert int(stopped.headers["retry-after"]) > 0
    at_home = {"X-Forwarded-For": "192.0.2.1"}
    assert stranger.http.post("/api/sign-in", json=credentials, headers=at_home).is_success


def test_a_device_that_has_signed_in_before_can_while_strangers_use_up_the_name(
    visitor, username, monkeypatch
):
    monkeypatch.setattr(routes, "PASSWORDS_ANYWHERE", limits.Limit("few", 2, 10))
    phone, laptop, stranger = visitor(), visitor(), visitor()
    credentials = {"username": username, "password": PASSWORD}
    phone.post("/api/me/register", **credentials)
    laptop.post("/api/sign-in", **credentials)
    with refused("wrong_password"):
        stranger.post("/api/sign-in", username=username, password="guess")
    with refused("too_often"):
        stranger.post("/api/sign-in", **credentials)
    laptop.post("/api/sign-out")
    assert laptop.post("/api/session")["username"] is None
    assert laptop.post("/api/sign-in", **credentials)["id"] == phone.me["id"]


def test_the_networks_of_one_ipv6_home_count_as_one_address():
    homes = {limits.network_of(f"2001:db8:0:12{network:02x}::1") for network in range(256)}
    assert homes == {"2001:db8:0:1200::/56"}
    assert limits.network_of("::ffff:192.0.2.1") == "192.0.2.1"


def test_renaming_is_limited(visitor):
    person = visitor()
    statuses = [
        person.http.patch("/api/me", json={"nickname": f"name {number}"}).status_code
        for number in range(RENAMES_OF_ONE.times + 1)
    ]
    assert statuses[-2:] == [200, 429]


def test_signing_in_brings_the_guests_seat_hands_and_points(hall, family, visitor, username):
    owner, guest = visitor("Ann"), family[0]
    owner.post("/api/me/register", username=username, password=PASSWORD)
    quick_hand([owner], hall, stake=5)
    ranked_hand(family, hall)
    tabs = quick_hand(family, hall, stake=2)
    as_guest = {"Cookie": f"chaguan={guest.http.cookies['chaguan']}"}

    for _ in range(2):  # the second as if the reply had been lost
        credentials = {"username": username, "password": PASSWORD}
        guest.http.post("/api/sign-in", json=credentials, headers=as_guest).raise_for_status()

    assert [hand["scores"][hand["seat"]] for hand in owner.get("/api/me/hands")] == [6, 3, 15]
    expected = {"points": 24, "hands": 3, "wins": 3, "best": 15}
    ranked = {"game": "doudizhu", "ranked_points": 3, "ranked_hands": 1}
    assert expected | ranked in owner.get("/api/me/statistics")
    assert family[1].get("/api/me/hands")[0]["players"][0]["name"] == "Ann"
    assert guest.open(tabs[0].table).seat == owner.open(tabs[0].table).seat == 0
    seat = tabs[1].catch_up().room["seats"][0]
    assert (seat["name"], seat["owner"]) == ("Ann", True)
    assert guest.http.get("/api/me", headers=as_guest).status_code == 401


@pytest.mark.parametrize("first", ["another account", "a program"])
def test_signing_in_takes_nothing_from_one_who_is_no_mere_guest(hall, visitor, username, first):
    visitor().post("/api/me/register", username=username, password=PASSWORD)
    device = visitor(bot=first == "a program")
    if first == "another account":
        device.post("/api/me/register", username=f"{username}2", password=PASSWORD)
    quick_hand([device], hall)
    device.post("/api/sign-in", username=username, password=PASSWORD)
    assert device.get("/api/me/hands") == device.get("/api/me/tables") == []


def test_a_request_whose_reply_was_lost_succeeds_again(visitor, username):
    person = visitor()
    cookie = {"Cookie": f"chaguan={person.http.cookies['chaguan']}"}
    for path, body in [
        ("register", {"username": username, "password": PASSWORD}),
        ("password", {"old": PASSWORD, "new": "a better one"}),
        ("delete", {"password": "a better one"}),
    ]:
        for _ in range(2):
            assert person.http.post(f"/api/me/{path}", json=body, headers=cookie).is_success


def test_a_form_with_no_user_name_blames_only_the_password(visitor, username):
    person = visitor()
    person.post("/api/me/register", username=username, password=PASSWORD)
    with refused("not_your_password"):
        person.post("/api/me/password", old="coffee for one", new="a better one")
    person.post("/api/sign-out")
    with refused("no_session"):
        person.post("/api/me/delete", password=PASSWORD)


def test_time_does_not_take_the_account_of_a_guest_who_has_played(tmp_path, visitor_to, username):
    with ThreadHall(tmp_path) as hall:
        played, seated, idle, registered = people = [visitor_to(hall) for _ in range(4)]
        registered.post("/api/me/register", username=username, password=PASSWORD)
        for tab in quick_hand([played, registered], hall):
            tab.ask("leave")
        gather([seated])
        with hall.engine.begin() as connection:
            account_queries.end_sessions_unused_since(connection, math.inf)
        assert [each for each in people if each.http.get("/api/me").is_error] == [idle, registered]


def test_two_halls_on_one_machine_keep_their_own_guests(tmp_path):
    with (
        ThreadHall(tmp_path / "one") as one,
        ThreadHall(tmp_path / "other") as other,
        httpx.Client(trust_env=False, verify=False) as browser,
    ):

        def arrive(hall):
            return browser.post(f"{hall.url}/api/session").json()["id"]

        first = [arrive(one), arrive(other)]
        assert [arrive(one), arrive(other)] == first
        browser.post(f"{other.url}/api/sign-out")
        assert arrive(other) != first[1]
        assert arrive(one) == first[0]


@pytest.mark.parametrize(
    "typed",
    [
        *["", "  ", "a\u202eb", "a\0", "\ud800", "长" * 17, "\u200d \ufe0f"],
        *"\u3164\u2800\ufe0f\u034f\u17b4\u180b\U000e0100\U000e0fff\u2065\U0001d159",
    ],
)
def test_a_nickname_must_be_visible_plain_and_short(typed):
    with pytest.raises(ChaguanError, match="visible"):
        names.nickname(typed)


def test_what_people_type_is_tidied():
    assert names.nickname("  三\u3000姨 👨‍👩‍👧\n") == "三 姨 👨‍👩‍👧"
    assert names.username("Ａｎｎ王 ") == "ann王"
    assert names.password("ｔｅａ") == names.password("tea")
    assert names.room_code(" １２３-456") == "123456"


@given(st.text(max_size=20))
def test_a_tidy_name_is_accepted_as_it_is(typed):
    for tidy in names.nickname, names.username:
        try:
            name = tidy(typed)
        except ChaguanError:
            continue
        assert tidy(name) == name
