"""A request that makes something has one effect, however often it is sent with the same key."""

from concurrent.futures import ThreadPoolExecutor
from uuid import uuid4

import pytest

from tests.records import hall_record

REQUESTS = {
    "/api/tables": lambda: {"game": "wenling"},
    "/api/tables/practice": lambda: {"record": hall_record("doudizhu"), "upto": 0, "seat": 0},
    "/api/pads": lambda: {"game": "wenling", "names": list("东南西北")},
}


def made(person, path, body, key):
    reply = person.http.post(path, json=body, headers={"Idempotency-Key": key} if key else {})
    found = reply.raise_for_status().json()
    return found.get("id") or found["key"]


@pytest.mark.parametrize("path", REQUESTS)
def test_only_the_same_person_with_the_same_key_gets_the_same_thing(visitor, path):
    person, body, key = visitor(), REQUESTS[path](), str(uuid4())
    first = made(person, path, body, key)
    assert made(person, path, body, key) == first
    assert len(person.get("/api/me/tables")) == (path != "/api/pads")

    others = [(visitor(), key), (person, str(uuid4())), (person, None), (person, None)]
    assert len({first, *(made(who, path, body, other) for who, other in others)}) == 5


@pytest.mark.parametrize("path", REQUESTS)
def test_copies_that_arrive_together_get_the_same_thing(visitor, path):
    person, body, key = visitor(), REQUESTS[path](), str(uuid4())
    with ThreadPoolExecutor() as pool:
        copies = [pool.submit(made, person, path, body, key) for _ in range(6)]
    assert len({copy.result() for copy in copies}) == 1
    assert len(person.get("/api/me/tables")) == (path != "/api/pads")


def test_a_key_that_could_be_guessed_is_refused(visitor):
    headers = {"Idempotency-Key": "1"}
    reply = visitor().http.post("/api/pads", json=REQUESTS["/api/pads"](), headers=headers)
    assert reply.json()["code"] == "hall.errors.bad_request"
