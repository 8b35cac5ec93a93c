"""Refreshes, second tabs, dead sockets and clients that misbehave cost a table nothing."""

import gc
import json
import socket
import time
from weakref import WeakSet

import pytest
from websockets.exceptions import InvalidStatus
from websockets.frames import Frame, Opcode
from websockets.server import ServerProtocol

from chaguan.hall.api import outbox
from chaguan.hall.common.sockets import FINAL
from chaguan.hall.runtime.server import MAX_MESSAGE_BYTES
from chaguan.hall.table.routes import BURST, MESSAGES_A_SECOND
from chaguan.hall.table.service.audience import MAX_TABS
from tests.hall.harness import ThreadHall, wait_for
from tests.hall.scenes import gather, on_turn, play, start

MESSAGE_TOO_BIG = 1009


def deaf_socket(hall, visitor, table):
    """A connection that never reads, answers or says goodbye, like a phone that lost its signal."""
    deaf = socket.socket()
    deaf.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 4096)
    deaf.connect(("127.0.0.1", hall.port))
    deaf.sendall(
        f"GET /api/tables/{table}/socket HTTP/1.1\r\nHost: hall\r\n"
        f"Cookie: chaguan={visitor.http.cookies['chaguan']}\r\n"
        "Upgrade: websocket\r\nConnection: Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: Y2hhZ3VhbiBiZW5jaG1hcg==\r\n\r\n".encode()
    )
    assert deaf.recv(12) == b"HTTP/1.1 101"
    return deaf


@pytest.mark.parametrize("old_tab", ["closed", "still open"])
def test_a_new_tab_goes_on_from_the_same_decision(family, old_tab):
    tabs = start(family, "wenling")
    play(tabs, 5)
    old = on_turn(tabs)
    if old_tab == "closed":
        old.close()
    new = old.visitor.open(old.table).catch_up()
    assert (new.seat, new.decision, new.view) == (old.seat, old.decision, old.view)
    new.act()
    if old_tab == "still open":
        assert old.catch_up().view == new.view


def test_a_closed_socket_is_freed_without_waiting_for_the_collector(family):
    def sockets():
        return WeakSet(each for each in gc.get_objects() if type(each) is ServerProtocol)

    tab = start(family)[0]
    gc.collect()
    gc.disable()
    try:
        before = sockets()
        visit = tab.visitor.open(tab.table).catch_up()
        new = sockets() - before  # those of earlier tests may still be closing
        assert len(new) == 1
        visit.close()
        wait_for(lambda: tab.catch_up() and not new)  # a table holds its last event until the next
    finally:
        gc.enable()


def test_a_half_open_socket_keeps_nobody_out(hall, family):
    tabs = start(family)
    mover = on_turn(tabs)
    with deaf_socket(hall, mover.visitor, mover.table):
        mover.close()
        mover.visitor.open(mover.table).catch_up().act()


def test_a_client_that_falls_silent_is_pinged_and_then_dropped(tmp_path, visitor_to):
    with ThreadHall(tmp_path) as hall:
        [owner] = gather([visitor_to(hall)])
        hall.server.config.ws_ping_interval = hall.server.config.ws_ping_timeout = 0.3
        with deaf_socket(hall, visitor_to(hall), owner.table) as deaf:
            ready = b'{"type":"ready"}'
            deaf.sendall(bytes([0x81, 0x80 | len(ready), 0, 0, 0, 0]) + ready)
            owner.until(lambda: (seat := owner.room["seats"][1]) and seat["ready"])
            owner.until(lambda: owner.room["seats"][1]["away"])


def test_the_oldest_of_too_many_tabs_gives_way(visitor):
    [first] = gather([person := visitor()])
    newest = [person.open(first.table) for _ in range(MAX_TABS)][-1]
    assert first.until_closed() == FINAL
    assert newest.seat == 0


def test_a_bad_token_is_refused_and_does_not_lock_the_player_out(family, visitor):
    tabs = start(family)
    forger = visitor()
    forger.http.cookies.clear()
    forger.http.cookies["chaguan"] = family[0].http.cookies["chaguan"][:-1] + "!"
    assert forger.open(tabs[0].table).until_closed() == FINAL
    assert not tabs[0].catch_up().room["seats"][0]["away"]
    assert family[0].open(tabs[0].table).seat == 0


def test_a_lasting_disconnect_brings_the_autopilot_and_one_tap_takes_the_seat_back(hall, family):
    hall.set_timing(absence=0.05)
    owner, friend = start(family[:2])
    friend.close()
    owner.until(lambda: owner.room["seats"][1]["autopilot"])
    back = family[1].open(owner.table)
    back.ask("autopilot", on=False)
    assert not back.you["autopilot"]


def test_a_real_clock_runs_out(hall, family):
    hall.set_timing(clock_second=0.001, bank=0, allowance=0)
    [tab] = start(family[:1], clock=5, hands=1)
    assert tab.until(lambda: tab.phase == "finished").you["autopilot"]


def test_a_socket_from_another_site_is_refused(hall, visitor):
    [tab] = gather([person := visitor()])
    with pytest.raises(InvalidStatus, match="403"):
        person.open(tab.table, origin="https://elsewhere.example")
    assert person.open(tab.table, origin=hall.url).seat == 0


def test_an_oversized_message_ends_only_that_connection(family):
    owner, friend = gather(family[:2])
    friend.send("say", phrase="x" * MAX_MESSAGE_BYTES)
    assert friend.until_closed() == MESSAGE_TOO_BIG
    owner.ask("ready")


def ping(number):
    return Frame(Opcode.TEXT, b'{"type": "ping", "id": %d}' % number)


def replies_to(tab, frames, count):
    """To frames that are written at once, so that the hall reads many together."""
    tab.socket.socket.sendall(b"".join(frame.serialize(mask=True) for frame in frames))
    return [(reply["type"], reply["id"]) for reply in (tab.read() for _ in range(count))]


def test_a_burst_of_commands_is_answered_in_order_and_its_excess_slowly(visitor):
    [tab] = gather([visitor()])
    tab.catch_up()
    excess, began = 10, time.monotonic()
    numbers = range(BURST + excess)
    replies = replies_to(tab, map(ping, numbers), len(numbers))
    assert replies == [("done", number) for number in numbers]
    assert time.monotonic() - began > (excess - 2) / MESSAGES_A_SECOND


def test_commands_keep_their_order_however_they_are_written(visitor):
    [tab] = gather([visitor()])
    unknown = json.dumps({"type": "茶", "id": 3}, ensure_ascii=False).encode()
    frames = [
        Frame(Opcode.TEXT, ping(0).data[:9], fin=False),
        Frame(Opcode.CONT, ping(0).data[9:]),
        Frame(Opcode.BINARY, ping(1).data),
        Frame(Opcode.TEXT, b""),
        Frame(Opcode.TEXT, unknown),
        ping(4),
    ]
    expected = [("done", 0), ("done", 1), ("refused", None), ("refused", 3), ("done", 4)]
    for _ in range(2):
        assert replies_to(tab.catch_up(), frames, len(expected)) == expected


def test_a_client_that_stops_reading_is_dropped_and_its_table_goes_on(
    tmp_path, visitor_to, monkeypatch
):
    monkeypatch.setattr(outbox, "MAX_BACKLOG", 20_000)
    with ThreadHall(tmp_path) as hall:
        hall.listener.setsockopt(socket.SOL_SOCKET, socket.SO_SNDBUF, 4096)
        [owner] = gather([visitor_to(hall)])
        with deaf_socket(hall, visitor_to(hall), owner.table):
            owner.until(lambda: owner.room["seats"][1])
            for change in range(400):
                owner.ask("ready", ready=bool(change % 2))
            assert owner.room["seats"][1]["away"]
