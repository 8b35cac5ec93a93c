"""A person's recordings reach those who share a table with them, and go when they should."""

import secrets
from base64 import b64encode

from chaguan.hall.common.limits import Limit
from chaguan.hall.common.messages import SOUND_RATE
from chaguan.hall.common.settings import Settings
from chaguan.hall.store import backups, restoring
from chaguan.hall.voices import routes
from chaguan.hall.voices.messages import MAX_CALL_SECONDS, MAX_PHRASE_SECONDS
from tests.hall.door.helpers import as_host
from tests.hall.harness import ThreadHall
from tests.hall.scenes import gather, refused, start


def record(person, cue, audio=b"sound"):
    return person.put(f"/api/me/voice/{cue}", audio=b64encode(audio).decode())["voice"]


def heard(person, key):
    """All that a key gives, by cue."""
    listed = person.http.get(f"/api/voices/{key}")
    cues = [] if listed.status_code == 404 else listed.json()["cues"]
    return {cue: person.http.get(f"/api/voices/{key}/{cue}").content for cue in cues}


def voice_at(tab, seat):
    return tab.catch_up().room["seats"][seat]["voice"]


def test_a_table_follows_each_change_and_an_old_key_gives_nothing(visitor):
    [player] = start([speaker := visitor()], spectators=True)
    spectator = visitor().open(player.table, watch=True)
    first = record(speaker, "pung", b"one")
    assert record(speaker, "pung", b"one") == first  # as after a lost reply
    assert heard(spectator.visitor, voice_at(spectator, 0)) == {"pung": b"one"}
    record(speaker, "pung", b"two")
    record(speaker, "well_played", b"three")
    assert heard(spectator.visitor, voice_at(spectator, 0)) == {
        "pung": b"two",
        "well_played": b"three",
    }
    assert spectator.visitor.http.get(f"/api/voices/{first}/pung").status_code == 404
    for cue in "pung", "pung", "well_played":
        left = speaker.http.delete(f"/api/me/voice/{cue}").json()
    assert left == speaker.get("/api/me/voice") == {"voice": None, "cues": []}
    assert voice_at(spectator, 0) is None


def test_a_written_line_names_its_recording_which_goes_with_the_phrase(visitor):
    speaker, listener = gather([person := visitor(), visitor()])
    [phrase] = person.post("/api/me/phrases", text="侬 快点")
    record(person, phrase["id"])
    listener.ask("hear")
    speaker.ask("write", text=" 侬  快点")
    [wrote] = [frame for frame in listener.catch_up().frames if frame["type"] == "wrote"]
    assert heard(listener.visitor, voice_at(listener, 0)) == {wrote["cue"]: b"sound"}
    person.http.delete(f"/api/me/phrases/{phrase['id']}")
    assert voice_at(listener, 0) is None
    with refused("no_such_phrase"):
        record(person, phrase["id"])


def test_a_refused_recording_changes_nothing(visitor, monkeypatch):
    person = visitor()
    call, phrase = bytes(MAX_CALL_SECONDS * SOUND_RATE), bytes(MAX_PHRASE_SECONDS * SOUND_RATE)
    record(person, "bomb", call)
    key = record(person, "hello", phrase)
    for reason, cue, audio in [
        ("too_long", "bomb", call + b"a"),
        ("too_long", "hello", phrase + b"a"),
        ("bad_request", "hello", phrase * 2),
        ("bad_request", "bomb", b""),
        ("bad_request", "碰", b"a"),
        ("no_such_phrase", "riichi", b"a"),
    ]:
        with refused(reason):
            record(person, cue, audio)
    assert heard(person, key) == {"bomb": call, "hello": phrase}
    monkeypatch.setattr(routes, "CHANGES_OF_ONE", Limit("one-voice-change", 1, 10))
    record(person, "bomb")
    with refused("too_often"):
        record(person, "bomb")


def test_recordings_follow_a_guest_into_an_account_and_go_with_it(visitor):
    credentials = {"username": secrets.token_hex(8), "password": "a long password"}
    account, guest, other = visitor(), visitor(), visitor()
    account.post("/api/me/register", **credentials)
    record(account, "pung", b"account")
    [phrase] = guest.post("/api/me/phrases", text="来了")
    for cue in "pung", "kong", phrase["id"]:
        old = record(guest, cue, b"guest")
    owner, _ = gather([other, guest])
    guest.post("/api/sign-in", **credentials)
    key = voice_at(owner, 1)
    assert heard(other, key) == {"pung": b"account", "kong": b"guest", phrase["id"]: b"guest"}
    assert heard(other, old) == {}
    guest.post("/api/me/delete", password=credentials["password"])
    assert heard(other, key) == {}


def test_the_host_can_listen_and_take_them_down(visitor):
    host, person = as_host(visitor()), visitor(name := secrets.token_hex(4))
    [tab] = gather([person])
    record(person, "win")
    [listed] = host.get("/api/host/people", name=name)
    assert heard(host, listed["voice"]) == {"win": b"sound"}
    host.http.delete(f"/api/host/people/{listed['id']}/voice")
    assert (voice_at(tab, 0), heard(host, listed["voice"])) == (None, {})


def test_a_backup_holds_them(hall, visitor, visitor_to, new_storage, tmp_path):
    person, restored = visitor(), ThreadHall(tmp_path / "new", **new_storage())
    key = record(person, "chow", audio := bytes(range(256)))
    backups.back_up(Settings(**hall.settings), backup := tmp_path / "backup")
    restoring.restore(backup, Settings(**restored.settings))
    with restored:
        assert heard(visitor_to(restored), key) == {"chow": audio}
