"""Everything that a client sends has a limit, which is checked before any work is done."""

import asyncio
import logging
import re
import socket
import unicodedata
from contextlib import ExitStack, suppress

import pytest
from websockets.exceptions import InvalidStatus
from websockets.frames import Frame, Opcode
from websockets.sync.client import connect

import chaguan
from chaguan.core.registry import NAMES
from chaguan.hall.api import socket_cap
from chaguan.hall.api.app import Api
from chaguan.hall.runtime.server import MAX_HEADER_BYTES
from chaguan.hall.runtime.transport import http, websocket
from tests.hall.harness import PATIENCE, ThreadHall, wait_for
from tests.hall.scenes import gather, refused

MARKS = "a" + "\u0301\u0316" * 2000
# Records are read by `chaguan.replay`, and have a test of their own below.
TAKE_A_RECORD = {
    "/api/replays",
    "/api/reviews",
    "/api/reviews/options",
    "/api/tables/practice.record",
}
BY_SEAT = "old.names", "new.names"  # their keys are numbers, which a JSON schema cannot say
_FINITE_PATTERN = re.compile(r"\^\[[^]]+\]\{(\d+,)?\d+\}\$")


@pytest.fixture(scope="module")
def hall(tmp_path_factory):
    with ThreadHall(tmp_path_factory.mktemp("hall"), trusted_proxy="127.0.0.1") as started:
        yield started


def unlimited(schema, place, named):
    """The places in a JSON schema at which a string, a list or an object may have any size."""
    if "$ref" in schema:
        schema = named[schema["$ref"].rpartition("/")[2]]
    parts = [(each, place) for each in schema.get("anyOf", []) + schema.get("oneOf", [])]
    match schema.get("type"):
        case "string":
            sized = schema.keys() & {"maxLength", "enum", "const"}
            limited = sized or _FINITE_PATTERN.fullmatch(schema.get("pattern", ""))
        case "array":
            limited = "maxItems" in schema
            items = schema.get("prefixItems") or [schema["items"]]
            parts += [(item, f"{place}[]") for item in items]
        case "object" if "properties" in schema:
            limited = schema.get("additionalProperties") is False
            parts += [(each, f"{place}.{name}") for name, each in schema["properties"].items()]
        case "object":
            by_key = schema.get("patternProperties", {})
            named_keys = by_key and all(map(_FINITE_PATTERN.fullmatch, by_key))
            limited = "maxProperties" in schema and (named_keys or place.endswith(BY_SEAT))
            values = [*by_key.values()] or [schema["additionalProperties"]] if limited else []
            parts += [(each, f"{place}.*") for each in values]
        case kind:
            limited = kind or parts
    found = set() if limited else {place}
    return found.union(*(unlimited(part, inner, named) for part, inner in parts))


def test_every_string_and_list_in_a_body_path_query_or_command_has_a_limit():
    document = Api().openapi()
    named = document["components"]["schemas"]
    inbound = [(named["Command"], "command")]
    for path, operations in document["paths"].items():
        for operation in operations.values():
            bodies = operation.get("requestBody", {}).get("content", {}).values()
            inbound += [(body["schema"], path) for body in bodies]
            parameters = operation.get("parameters", [])
            inbound += [(each["schema"], f"{path}?{each['name']}") for each in parameters]
    found = set().union(*(unlimited(schema, place, named) for schema, place in inbound))
    assert found == TAKE_A_RECORD


@pytest.fixture
def normalised(monkeypatch):
    """The lengths of the texts that have been normalised, which takes quadratic time."""
    lengths, normalize = [0], unicodedata.normalize

    def measuring(form, text):
        lengths.append(len(text))
        return normalize(form, text)

    monkeypatch.setattr(unicodedata, "normalize", measuring)
    return lengths


def with_each_string_replaced(value, text):
    if isinstance(value, str):
        yield text
    elif isinstance(value, dict):
        for key, inner in value.items():
            yield from (value | {key: each} for each in with_each_string_replaced(inner, text))
    elif isinstance(value, list | tuple) and value:
        for place in {0, len(value) - 1}:
            for each in with_each_string_replaced(value[place], text):
                yield [*value[:place], each, *value[place + 1 :]]


def test_a_long_name_or_password_is_refused_before_it_is_normalised(visitor, normalised):
    person = visitor()
    credentials = {"username": "auntie", "password": "tea for four"}
    for method, path, body in [
        ("POST", "/api/session", {"nickname": "Ann"}),
        ("PATCH", "/api/me", {"nickname": "Ann"}),
        ("POST", "/api/sign-in", credentials),
        ("POST", "/api/me/register", credentials),
        ("POST", "/api/me/password", {"old": "tea for four", "new": "tea for five"}),
    ]:
        for bad in with_each_string_replaced(body, MARKS):
            assert person.http.request(method, path, json=bad).status_code == 422
    assert max(normalised) < len(MARKS)


@pytest.mark.parametrize("name", NAMES)
def test_long_text_in_a_record_is_refused_before_it_is_normalised(visitor, normalised, name):
    game, person = chaguan.new_game(name, seed=1), visitor()
    game.play(game.waiting[0], game.legal_actions(game.waiting[0])[0])
    for record in with_each_string_replaced(game.record(), MARKS):
        practice = {"record": record, "upto": 1, "seat": 0}
        assert person.http.post("/api/tables/practice", json=practice).status_code == 422
    assert max(normalised) < len(MARKS)


def all_that_comes_after(hall, *pieces):
    """What the hall sends until it hangs up, as it must."""
    received = b""
    with (
        socket.create_connection(("127.0.0.1", hall.port), PATIENCE) as line,
        suppress(ConnectionError),
    ):
        for piece in pieces:
            line.sendall(piece)
        while more := line.recv(65536):
            received += more
    return received


def test_headers_without_end_are_cut_off(hall, monkeypatch):
    monkeypatch.setattr(http, "REQUEST_SECONDS", 2 * PATIENCE)
    lines = b"X: y\r\n" * (MAX_HEADER_BYTES // 6)
    assert b" 400 " in all_that_comes_after(hall, b"GET / HTTP/1.1\r\n" + lines)


def test_a_length_of_thousands_of_digits_is_a_bad_request(hall):
    head = b"POST /api/session HTTP/1.1\r\nHost: hall\r\nContent-Length: %s2\r\n\r\n{}"
    assert b" 400 " in all_that_comes_after(hall, head % (b"0" * 5000))


@pytest.mark.parametrize(
    "sent",
    [
        b"",
        b"GET / HT",
        b"POST /api/replays HTTP/1.1\r\nHost: hall\r\nContent-Length: 9\r\n\r\n{",
        b"POST /api/session HTTP/1.1\r\nHost: hall\r\nContent-Length: 9\r\n\r\n{",
    ],
    ids=["nothing", "half a head", "half a record", "half a body"],
)
def test_a_request_that_never_arrives_whole_is_dropped_quietly(hall, monkeypatch, caplog, sent):
    monkeypatch.setattr(http, "REQUEST_SECONDS", 0.05)
    assert all_that_comes_after(hall, sent) == b""
    wait_for(lambda: not hall.server.server_state.tasks)
    assert [record for record in caplog.records if record.levelno >= logging.ERROR] == []


def test_a_socket_outlives_the_time_for_a_request(hall, visitor, monkeypatch):
    person = visitor()
    table = person.post("/api/tables", game="wenling")["id"]
    monkeypatch.setattr(http, "REQUEST_SECONDS", 0.5)
    tab = person.open(table)
    all_that_comes_after(hall)  # which came later, and has run out
    assert tab.ask("ping")["type"] == "done"


@pytest.mark.parametrize("opcode", [Opcode.PING, Opcode.PONG, Opcode.CONT], ids=lambda op: op.name)
def test_a_flood_of_frames_that_hold_no_message_ends_the_connection(visitor, caplog, opcode):
    [tab] = gather([visitor()])
    first = Frame(Opcode.TEXT, b"", fin=False).serialize(mask=True)
    each = Frame(opcode, b"", fin=opcode != Opcode.CONT).serialize(mask=True)
    tab.catch_up().socket.socket.sendall(first + each * 2 * websocket.MAX_SIDE_FRAMES)
    assert tab.until_closed() == 1006
    assert [record for record in caplog.records if record.levelno >= logging.ERROR] == []


def test_one_address_cannot_take_all_the_sockets(hall, monkeypatch):
    monkeypatch.setattr(socket_cap, "MAX_SOCKETS_AN_ADDRESS", 2)
    with ExitStack() as held:

        def opens(address):
            url, headers = f"ws{hall.url[4:]}/api/lobby/socket", {"X-Forwarded-For": address}
            with suppress(InvalidStatus):
                return held.enter_context(connect(url, additional_headers=headers, proxy=None))

        first, second, third = (opens("192.0.2.1") for _ in range(3))
        assert (first and second, third) == (second, None)
        assert opens("192.0.2.2")
        first.close()
        wait_for(lambda: opens("192.0.2.1"))
        monkeypatch.setattr(socket_cap, "MAX_SOCKETS", 3)
        assert not opens("192.0.2.3")


def test_one_address_cannot_take_all_the_tables(tmp_path, visitor_to):
    with ThreadHall(tmp_path, max_tables=4, trusted_proxy="127.0.0.1") as hall:
        greedy, other = visitor_to(hall), visitor_to(hall)
        other.http.headers["X-Forwarded-For"] = "192.0.2.1"
        solo = greedy.post("/api/tables/solo", game="wenling")
        room = greedy.post("/api/tables", game="wenling")
        with refused("address_full"):
            greedy.post("/api/tables", game="wenling")
        assert greedy.post("/api/tables/solo", game="wenling") == solo
        assert other.post("/api/tables", game="wenling")
        greedy.post(f"/api/tables/{room['id']}/leave")
        wait_for(lambda: greedy.http.post("/api/tables", json={"game": "wenling"}).is_success)


def test_waking_tables_does_not_let_one_address_fill_the_hall(tmp_path, visitor_to):
    with ThreadHall(tmp_path, max_tables=4, trusted_proxy="127.0.0.1") as hall:
        greedy, other = visitor_to(hall), visitor_to(hall)
        del greedy.http.headers["X-Forwarded-For"]  # as its sockets send none
        rooms = []
        for _ in range(2):
            rooms += [greedy.post("/api/tables", game="wenling")["id"] for _ in range(2)]
            hall.restart()
        assert all(greedy.open(room).phase == "waiting" for room in rooms)
        assert other.post("/api/tables", game="wenling")
        with refused("address_full"):
            greedy.post("/api/tables", game="wenling")


def test_a_client_that_leaves_as_the_hall_stops_does_not_break_the_stop(tmp_path):
    with ThreadHall(tmp_path) as hall, connect(f"ws{hall.url[4:]}/api/lobby/socket", proxy=None):
        [served] = hall.server.server_state.connections

        async def both_in_one_turn():
            served.data_received(Frame(Opcode.CLOSE, b"").serialize(mask=True))
            served.shutdown()
            return served.transport.is_closing()

        assert asyncio.run_coroutine_threadsafe(both_in_one_turn(), served.loop).result(PATIENCE)
