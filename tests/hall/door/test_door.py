"""Who gets into a hall, and by what."""

import pytest
from sqlalchemy import select

from chaguan.hall.common.settings import Settings
from chaguan.hall.matchmaking.routes import CODES_OF_A_STRANGER, CODES_OF_STRANGERS
from chaguan.hall.store.schema import users
from tests.hall.circles.helpers import join, new_circle, set_role, sit
from tests.hall.door.helpers import as_host, refusal, why_closed
from tests.hall.harness import ThreadHall
from tests.hall.released import store_released_hall

PASSWORD = "correct horse"


def access_of(visitor):
    return visitor.get("/api/me")["access"]


@pytest.mark.parametrize(
    ("flags", "door"),
    [
        ({}, "open"),
        ({"lan": True}, "open"),
        ({"public_url": "https://tea.example"}, "invited"),
        ({"public_url": "https://tea.example", "door": "Open"}, "open"),
        ({"door": "invited"}, "invited"),
    ],
)
def test_a_public_address_shuts_the_door_unless_told_otherwise(flags, door):
    assert Settings.from_flags(**flags).door == door


def test_a_stranger_has_a_session_but_can_start_nothing(stranger):
    eve = stranger()
    assert (eve.me["door"], eve.me["access"]) == ("invited", "outside")
    assert refusal(eve.post, "/api/tables/solo", game="wenling") == "not_invited"


def test_a_rooms_link_lets_a_page_in_and_its_socket_a_program(host, stranger):
    room = host.post("/api/tables", game="wenling")["id"]
    person, program = stranger(), stranger(bot=True)
    person.post("/api/door", table=room)
    assert program.open(room).seat == 1
    assert access_of(person) == access_of(program) == "inside"


def test_a_room_code_lets_in_and_a_wrong_one_does_not(host, stranger):
    room, ben = host.open(host.post("/api/tables", game="wenling")["id"]).room, stranger()
    assert refusal(ben.post, "/api/tables/find", code="000000") == "no_such_code"
    assert access_of(ben) == "outside"
    assert ben.post("/api/tables/find", code=room["code"]) == {"id": room["id"]}
    assert access_of(ben) == "inside"


def test_no_other_table_is_an_invitation(host, stranger):
    eve, solo = stranger(), host.post("/api/tables/solo", game="wenling")["id"]
    for table in solo, sit(host, new_circle(host)), "0" * 24:
        assert refusal(eve.post, "/api/door", table=table) == "not_invited"
        assert why_closed(eve.open(table)) == "not_invited"
    assert why_closed(eve.open("a%00")) == "not_invited"


def test_a_circles_link_lets_in_only_once_the_circle_does(host, stranger):
    ben, chen = stranger(), stranger()
    new_circle(host, ben)
    careful = new_circle(host, approval=True)
    assert join(chen, careful)["role"] == "pending"
    assert (access_of(ben), access_of(chen)) == ("inside", "outside")
    set_role(host, careful, chen, "member")
    assert access_of(chen) == "inside"


def test_an_account_gets_in_by_its_password_and_keeps_what_its_guest_was(insider, stranger):
    ben = insider()
    name = ben.post("/api/me/register", username=ben.me["id"], password=PASSWORD)["username"]
    assert stranger().post("/api/sign-in", username=name, password=PASSWORD)["access"] == "inside"
    assert as_host(stranger()).post("/api/sign-in", username=name, password=PASSWORD)["host"]


def test_strangers_get_few_guesses_at_a_code_and_cannot_stop_anyone_else(tmp_path, visitor_to):
    with ThreadHall(tmp_path, door="invited", trusted_proxy="127.0.0.1") as hall:
        host, eve, ben = as_host(visitor_to(hall)), visitor_to(hall), visitor_to(hall)
        room = host.open(host.post("/api/tables", game="wenling")["id"]).room

        def guesses(address):
            eve.http.headers["X-Forwarded-For"] = f"198.19.0.{address}"
            tries = range(CODES_OF_A_STRANGER.times + 1)
            answers = [refusal(eve.post, "/api/tables/find", code="000000") for _ in tries]
            return answers.count("no_such_code")

        for _ in range(CODES_OF_A_STRANGER.times + 1):  # right ones are not counted
            visitor_to(hall).post("/api/tables/find", code=room["code"])
        counts = [guesses(address) for address in range(6)]
        assert (counts[0], sum(counts)) == (CODES_OF_A_STRANGER.times, CODES_OF_STRANGERS.times)
        assert refusal(ben.post, "/api/tables/find", code=room["code"]) == "too_often"
        assert host.post("/api/tables/find", code=room["code"])["id"] == room["id"]
        assert ben.open(room["id"]).seat == 1


def test_those_who_came_while_the_door_was_open_stay_in(tmp_path, visitor_to):
    with ThreadHall(tmp_path) as hall:
        ben = visitor_to(hall)
        hall.settings["door"] = "invited"
        hall.restart()
        assert ben.post("/api/tables/solo", game="wenling")
        assert visitor_to(hall).me["access"] == "outside"


def test_everyone_in_a_hall_of_the_first_release_stays_in(tmp_path):
    hall = ThreadHall(tmp_path, public_url="https://tea.example")
    store_released_hall(hall.data / "hall.sqlite3")
    with hall, hall.engine.connect() as connection:
        found = connection.execute(
            select(users.c.access, users.c.host).where(users.c.nickname != "")
        )
        assert set(map(tuple, found)) == {("inside", False)}
