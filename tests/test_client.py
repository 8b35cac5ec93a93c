import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

import httpx
import pytest

import chaguan
from chaguan.client import Client, HallError, _proxy_for
from chaguan.core.registry import NAMES
from tests.hall.harness import PATIENCE, ThreadHall, free_port
from tests.hall.visitor import Visitor

EXAMPLE = Path(__file__).parent.parent / "examples" / "hall_bot.py"


@pytest.fixture
def hall(tmp_path):
    with ThreadHall(tmp_path) as hall:
        yield hall


@pytest.fixture
def room_for_one(hall):
    """Opens a room in which three bots wait for the first to join, and gives its code."""
    owner = Visitor(hall)

    def open_room(game):
        tab = owner.open(owner.post("/api/tables", game=game, hands=2)["id"])
        for seat in (2, 3):
            tab.ask("add_bot", seat=seat)
        tab.ask("ready")
        return tab

    yield open_room
    owner.close()


def host(tab):
    """The owner's part: leave the cards to the autopilot, and go on after each hand."""
    for hands in (1, 2):
        tab.until(lambda: tab.phase == "playing")
        tab.ask("autopilot", on=True)
        tab.until(lambda hands=hands: len(tab.room["results"]) == hands)
        if tab.phase == "between":
            tab.ask("ready")


@pytest.mark.parametrize("game", NAMES)
def test_the_example_bot_finishes_a_match(hall, room_for_one, game):
    tab = room_for_one(game)
    command = [sys.executable, EXAMPLE, hall.url, tab.room["code"]]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bot:
        host(tab)
        printed = bot.communicate(timeout=PATIENCE)[0].splitlines()
    assert printed == [
        *(f"hand: {tuple(result['scores'])}" for result in tab.room["results"]),
        f"match: {tuple(tab.room['totals'])}",
    ]
    assert (tab.room["seats"][1]["name"], tab.room["seats"][1]["bot"]) == ("Hasty", True)


@pytest.mark.parametrize("game", NAMES)
def test_a_bot_sees_the_librarys_views_and_plays_on_through_a_restart(hall, room_for_one, game):
    tab, normal, seen = room_for_one(game), chaguan.new_bot(game), []
    code = tab.room["code"]

    class Unlucky:
        def choose(self, view):
            seen.append(view)
            if len(seen) == 2:
                hall.restart()
            return normal.choose(view)

    with ThreadPoolExecutor() as pool:
        playing = pool.submit(Client(hall.url, "Unlucky").play, code, Unlucky())
        tab.until(lambda: tab.phase == "playing")
        tab.ask("leave")
        room = playing.result(PATIENCE)

    assert len(room.results) == 2
    record = tab.visitor.get(f"/api/hands/{room.results[0].id}")
    views = (chaguan.replay(record, upto).view(1) for upto in range(len(record["actions"])))
    assert seen[2] in views


def test_a_move_that_meets_a_pause_is_made_after_it(hall, room_for_one):
    tab, normal = room_for_one("wenling"), chaguan.new_bot("wenling")
    thinking, paused = Event(), Event()

    class Slow:
        def choose(self, view):
            thinking.set()
            paused.wait(PATIENCE)
            return normal.choose(view)

    with ThreadPoolExecutor() as pool:
        playing = pool.submit(Client(hall.url, "Slow").play, tab.room["code"], Slow())
        tab.until(lambda: tab.phase == "playing")
        tab.ask("autopilot", on=True)
        thinking.wait(PATIENCE)
        tab.ask("pause", paused=True)
        paused.set()
        time.sleep(0.1)  # lets the move arrive in the pause; the outcome is the same if not
        tab.ask("pause", paused=False)
        tab.ask("leave")
        assert len(playing.result(PATIENCE).results) == 2


def test_a_wrong_code_or_an_illegal_action_is_an_error_with_the_halls_reason(hall, room_for_one):
    class Hopeful:
        def choose(self, view):
            return "win"

    tab, client = room_for_one("doudizhu"), Client(hall.url, "Hopeful")
    with pytest.raises(HallError, match="no room has that code"):
        client.play(f"{(int(tab.room['code']) + 1) % 10**6:06}", Hopeful())
    with ThreadPoolExecutor() as pool:
        playing = pool.submit(client.play, tab.room["code"], Hopeful())
        tab.until(lambda: tab.phase == "playing")
        tab.ask("autopilot", on=True)
        assert playing.exception(PATIENCE).code == "game.errors.unknown_action"


def test_an_address_with_no_hall_is_a_connection_error():
    with pytest.raises(ConnectionError, match="no hall answers at"):
        Client(f"http://127.0.0.1:{free_port()}", "Early")


@pytest.mark.parametrize("scheme", ["http", "socks5"])
def test_a_hall_on_this_machine_is_reached_without_the_systems_proxy(hall, monkeypatch, scheme):
    for name in "http_proxy", "ws_proxy", "all_proxy":
        monkeypatch.setenv(name, f"{scheme}://127.0.0.1:{free_port()}")
    for name in "no_proxy", "NO_PROXY":
        monkeypatch.delenv(name, raising=False)
    client = Client(hall.url, "Bot", patience=0)
    with client._connect(f"ws{hall.url[4:]}/api/lobby/socket") as socket:
        assert "tables" in socket.recv(PATIENCE)


def test_a_far_hall_is_reached_through_the_http_proxy_and_socks_alone_is_explained(monkeypatch):
    far, proxies = httpx.URL("https://tea.example.org"), {"all": "socks5://127.0.0.1:7891"}
    monkeypatch.setattr("chaguan.client.getproxies", lambda: proxies)
    monkeypatch.setattr("chaguan.client.proxy_bypass", lambda host: False)
    with pytest.raises(ConnectionError, match="set https_proxy"):
        _proxy_for(far)
    proxies["https"] = "127.0.0.1:7890"
    assert _proxy_for(far) == "http://127.0.0.1:7890"
    assert _proxy_for(httpx.URL("https://192.168.1.5")) is None


def test_a_client_with_an_identity_is_the_same_user_in_each_run(hall, tmp_path):
    file = tmp_path / "new" / "identity.json"
    code = Client(hall.url, "First", identity=file).open_room("wenling", bots=["easy"] * 3, hands=1)
    assert file.stat().st_mode & 0o077 == 0
    room = Client(f"{hall.url}/", "Second", identity=file).play(
        code, lambda view: view.legal_actions[0]
    )
    assert [(seat.name, seat.level) for seat in room.seats] == [("Second", None)] + [
        ("", "easy")
    ] * 3
    assert len(room.results) == 1


def test_an_identity_is_shown_only_to_its_own_hall_and_no_other_file_is_lost(hall, tmp_path):
    file = tmp_path / "identity.json"
    file.touch()  # as a temporary file is made
    first = Client(hall.url, "Bot", identity=file)._cookie
    with ThreadHall(tmp_path / "other") as other:
        assert first.partition("=")[2] not in Client(other.url, "Bot", identity=file)._cookie
    assert Client(hall.url, "Bot", identity=file)._cookie == first
    for text in '{"my": "settings"}', "notes":
        file.write_text(text)
        with pytest.raises(chaguan.ChaguanError, match=r"identity\.json does not hold"):
            Client(hall.url, "Bot", identity=file)
        assert file.read_text() == text


def test_a_room_that_cannot_be_opened_as_asked_is_not_left_behind(hall):
    client = Client(hall.url, "Bot")
    with pytest.raises(HallError, match="no bot level 'master'"):
        client.open_room("wenling", bots=["easy", "master"])
    with pytest.raises(HallError, match="no house rule"):
        client.open_room("wenling", rules={"jokers": True})
    with pytest.raises(chaguan.ChaguanError, match="from 0 to 3"):
        client.open_room("wenling", bots=["easy"] * 4)
    assert client._request("GET", "/api/me/tables") == []
