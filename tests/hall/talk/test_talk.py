"""Lines, reactions and clips reach those who ask for them, and nobody else."""

import secrets
from base64 import b64encode
from unittest.mock import ANY

import pytest

from chaguan.hall.common.messages import SOUND_RATE
from chaguan.hall.common.names import LINE_MOST
from chaguan.hall.talk.messages import MAX_CLIP_SECONDS
from chaguan.hall.talk.queries import MOST_PHRASES
from chaguan.hall.talk.routes import CLIPS_OF_ONE
from tests.hall.harness import ThreadHall, wait_for
from tests.hall.scenes import gather, refused, start

LONGEST = secrets.token_bytes(SOUND_RATE * MAX_CLIP_SECONDS)


def heard(tab):
    kinds = ("said", "wrote", "reacted", "spoke")
    return [frame for frame in tab.catch_up().frames if frame["type"] in kinds]


def speak(tab, audio=b"\xff" * 800):
    tab.visitor.post(f"/api/tables/{tab.table}/clips", audio=b64encode(audio).decode())


def fetch(person, tab):
    """The clip that this tab last heard of."""
    return person.http.get(f"/api/tables/{tab.table}/clips/{heard(tab)[-1]['clip']}")


def test_only_those_who_ask_get_the_newer_frames(family):
    listener, program = gather(family[:2])
    listener.ask("hear")
    listener.ask("say", phrase="hello")
    listener.ask("write", text="  <b>吃饭\n了</b> ")
    program.ask("react", reaction="tea")
    speak(program)
    said, wrote, reacted, spoke = heard(listener)
    assert wrote == {"type": "wrote", "seat": 0, "text": "<b>吃饭 了</b>", "cue": ANY}
    assert reacted == {"type": "reacted", "seat": 1, "reaction": "tea"}
    assert (spoke["seat"], spoke["seconds"]) == (1, 0.1)
    assert heard(program) == [said]


def test_a_spectator_hears_but_cannot_talk(visitor):
    [player] = start([visitor()], spectators=True)
    spectator = visitor().open(player.table, watch=True)
    for tab in player, spectator:
        tab.ask("hear")
    for talk in [
        lambda: spectator.ask("say", phrase="hello"),
        lambda: spectator.ask("write", text="she has a bomb"),
        lambda: spectator.ask("react", reaction="cry"),
        lambda: speak(spectator),
    ]:
        with refused("not_seated"):
            talk()
    assert heard(player) == []
    speak(player)
    assert fetch(spectator.visitor, spectator).is_success


def test_talk_past_its_limits_is_refused(hall, family):
    hall.set_timing(phrase=600)
    [tab] = gather(family[:1])
    for text in "", " \u3164", "好" * (LINE_MOST + 1), "a\u202eb", "a\0":
        with refused("line"):
            tab.ask("write", text=text)
    for audio in b"", LONGEST + b"\xff":
        with refused("bad_request"):
            speak(tab, audio)
    tab.ask("write", text="好" * LINE_MOST)
    with refused("too_often"):
        tab.ask("react", reaction="tea")
    with refused("too_often"):
        speak(tab)


def test_clips_cannot_be_sent_without_end(family):
    [tab] = gather(family[:1])
    for _ in range(CLIPS_OF_ONE.times):
        speak(tab)
    with refused("too_often"):
        speak(tab)


def test_a_clip_is_for_those_who_were_there_and_is_sent_once(family):
    speaker, listener = gather(family[:2])
    listener.ask("hear")
    speaker.visitor.http.headers["Idempotency-Key"] = secrets.token_hex(16)
    for _ in range(2):
        speak(speaker, LONGEST)
    assert len(heard(listener)) == 1
    reply = fetch(listener.visitor, listener)
    assert (reply.content, reply.headers["cache-control"]) == (LONGEST, "no-store")
    latecomer = family[2].open(speaker.table)
    latecomer.ask("hear")
    assert [fetch(person, listener).status_code for person in family[2:]] == [404, 404]


def test_a_clip_is_forgotten(hall, family):
    hall.set_timing(clip=0)
    [tab] = gather(family[:1])
    tab.ask("hear")
    speak(tab)
    wait_for(lambda: fetch(tab.visitor, tab).status_code == 404)


def test_a_speaker_is_the_same_under_another_name_at_another_table(family):
    first = gather(family[:2])[1].room["seats"]
    family[0].http.patch("/api/me", json={"nickname": "someone else"}).raise_for_status()
    second = gather(family[1::-1])[1].room["seats"]
    assert first[0]["speaker"] == second[1]["speaker"] != second[0]["speaker"]


def test_own_phrases_are_kept_once_each_and_follow_a_guest_into_an_account(visitor):
    def texts(person):
        return [phrase["text"] for phrase in person.get("/api/me/phrases")]

    account, guest = visitor(), visitor()
    credentials = {"username": secrets.token_hex(8), "password": "a long password"}
    account.post("/api/me/register", **credentials)
    numbers = [str(number) for number in range(MOST_PHRASES)]
    for text in *numbers, " 0 ":
        kept = account.post("/api/me/phrases", text=text)
    with refused("too_many_phrases"):
        account.post("/api/me/phrases", text="one more")
    for text in "0", "来了来了":
        guest.post("/api/me/phrases", text=text)
    guest.http.delete(f"/api/me/phrases/{kept[1]['id']}")  # not the guest's
    guest.post("/api/sign-in", **credentials)
    assert texts(guest) == [*numbers, "来了来了"]
    guest.http.delete(f"/api/me/phrases/{kept[0]['id']}")
    assert texts(account) == [*numbers[1:], "来了来了"]


@pytest.mark.postgres
@pytest.mark.redis
def test_talk_crosses_a_cluster(tmp_path, postgres, redis, visitor_to):
    shared = {"database_url": postgres.new_database(), "redis_url": redis.url}
    with ThreadHall(tmp_path / "a", **shared) as first, ThreadHall(tmp_path / "b", **shared) as far:
        tabs = gather([visitor_to(first), visitor_to(far)])
        for tab in tabs:
            tab.ask("hear")
        tabs[1].ask("write", text="喂")
        speak(tabs[1], LONGEST)
        for tab in tabs:
            assert heard(tab)[0]["text"] == "喂"
            assert fetch(tab.visitor, tab).content == LONGEST
