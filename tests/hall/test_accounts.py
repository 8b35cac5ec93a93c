import secrets

import pytest
from hypothesis import given
from hypothesis import strategies as st

from chaguan.errors import ChaguanError
from chaguan.hall import limits, names
from chaguan.hall.protocol.frames import RECONNECT
from tests.hall.scenes import gather, quick_hand, refused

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
    tabs = quick_hand(family, hall)
    family[0].post("/api/me/register", username=username, password=PASSWORD)
    with refused("wrong_password"):
        family[0].post("/api/me/delete")
    family[0].post("/api/me/delete", password=PASSWORD)

    [hand] = family[1].get("/api/me/hands")
    assert hand["scores"] == [3, -1, -1, -1]
    assert hand["players"][0] == {"name": "", "bot": False, "level": None}
    assert "阿姨" not in str([family[1].get(f"/api/hands/{hand['id']}"), tabs[1].catch_up().room])
    with refused("wrong_password"):
        family[1].post("/api/sign-in", username=username, password=PASSWORD)


def test_guessing_passwords_is_stopped_without_locking_the_owner_out(visitor, username):
    stranger = visitor()
    for _ in range(limits.PASSWORDS_OF_ONE.times):
        with refused("wrong_password"):
            stranger.post("/api/sign-in", username=username, password="guess")
    visitor().post("/api/me/register", username=username, password=PASSWORD)
    credentials = {"username": username, "password": PASSWORD}
    stopped = stranger.http.post("/api/sign-in", json=credentials)
    assert stopped.status_code == 429
    assert int(stopped.headers["retry-after"]) > 0
    at_home = {"X-Forwarded-For": "192.0.2.1"}
    assert stranger.http.post("/api/sign-in", json=credentials, headers=at_home).is_success


@pytest.mark.parametrize("typed", ["", "  ", "\u3164", "a\u202eb", "a\0", "\ud800", "长" * 17])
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
