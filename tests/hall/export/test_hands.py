import hashlib
import json
import sqlite3
from contextlib import closing

import pytest
from sqlalchemy import false
from typer.testing import CliRunner

import chaguan
from chaguan.cli import app
from chaguan.hall.common.settings import Settings
from chaguan.hall.export import hands
from chaguan.hall.store import backups, restoring
from chaguan.hall.store.engines import FILE_NAME
from chaguan.hall.store.locks import locked_database
from tests.hall.harness import ThreadHall
from tests.hall.released import store_released_hall
from tests.hall.scenes import quick_hand


@pytest.fixture
def released(tmp_path):
    store_released_hall(tmp_path / "data" / FILE_NAME)
    return Settings(data=tmp_path / "data", backups=False)


def exported(settings, file):
    count = hands.export_hands(settings, file)
    lines = [json.loads(line) for line in file.read_bytes().splitlines()]
    assert len(lines) == count
    return lines


def sql(settings, statement):
    with closing(sqlite3.connect(settings.data / FILE_NAME)) as database, database:
        return database.execute(statement).fetchall()


def test_a_running_hall_gives_its_finished_hands_under_stable_pseudonyms(
    new_storage, tmp_path, visitor_to
):
    with ThreadHall(tmp_path, **new_storage()) as hall:
        settings = Settings(**hall.settings)
        assert exported(settings, tmp_path / "none") == []
        aunt, program = visitor_to(hall, "阿姨"), visitor_to(hall, "Robo", bot=True)
        quick_hand([aunt, program], hall, stake=2)
        [first] = exported(settings, tmp_path / "one")
        aunt.http.patch("/api/me", json={"nickname": "Aunt"})
        quick_hand([program, aunt], hall)
        aunt.open(aunt.post("/api/tables/solo", game="wenling")["id"]).catch_up()
        again, second = exported(settings, tmp_path / "two")

    assert again == first
    assert first["scores"] == [2 * score for score in chaguan.replay(first).scores]
    person, bot, *own = first["players"]
    assert second["players"] == [bot, person, *own]
    assert (person["bot"], bot["bot"], person["pseudonym"] == bot["pseudonym"]) == (
        False,
        True,
        False,
    )
    assert own == [{"pseudonym": None, "bot": True, "level": "normal"}] * 2


def test_nothing_in_the_file_names_an_account_or_opens_a_replay(released, tmp_path):
    lines = exported(released, file := tmp_path / "hands.jsonl")
    assert len(lines) == sql(released, "SELECT count(*) FROM hands")[0][0] > 0
    stored = [
        *sql(released, "SELECT id, nickname, username, password_hash FROM users"),
        *sql(released, "SELECT token_hash FROM sessions"),
        *sql(released, "SELECT id, table_id, record ->> '$.fairness.secret' FROM hands"),
        *sql(released, "SELECT value FROM properties"),
    ]
    text = json.dumps(lines, ensure_ascii=False)
    for secret in filter(None, sum(stored, ())):
        assert f'"{secret}"' not in text
        assert hashlib.sha256(secret.encode()).hexdigest()[:16] not in text
    for name in "doudizhu", "wenling":
        moves = sum(len(hand["actions"]) for hand in lines if hand["game"] == name)
        assert len(list(chaguan.training_rows(file, name))) == moves > 0


def test_pseudonyms_go_with_any_backup_and_differ_between_halls(released, tmp_path):
    def pseudonyms(settings):
        lines = exported(settings, settings.data / "hands.jsonl")
        return {player["pseudonym"] for hand in lines for player in hand["players"]} - {None}

    restored, twin = (Settings(data=tmp_path / name) for name in ("restored", "twin"))
    with locked_database(released):  # upgraded, and never yet exported
        backups.back_up(released, tmp_path / "backup")
    ours = pseudonyms(released)
    restoring.restore(tmp_path / "backup", restored, replace=False)
    store_released_hall(twin.data / FILE_NAME)
    assert pseudonyms(restored) == ours != set()
    assert not pseudonyms(twin) & ours


def test_only_hands_that_may_be_read_are_written(released, tmp_path, monkeypatch):
    closed = hands.open_hands().where(false())
    monkeypatch.setattr(hands, "open_hands", lambda: closed)
    assert exported(released, tmp_path / "hands.jsonl") == []


def test_the_command_overwrites_nothing(released, tmp_path):
    command = ["export", str(file := tmp_path / "hands.jsonl"), f"--data={released.data}"]
    assert CliRunner().invoke(app, command).exit_code == 0
    file.write_text("mine")
    assert "already exists" in str(CliRunner().invoke(app, command).exception)
    assert file.read_text() == "mine"


def test_an_export_that_stops_leaves_no_file(released, tmp_path, monkeypatch):
    def first_only(*hand):
        monkeypatch.setattr(hands, "_line", full_disk)
        return b"{}\n"

    def full_disk(*hand):
        raise OSError("no space left")

    monkeypatch.setattr(hands, "_line", first_only)
    with pytest.raises(OSError, match="no space left"):
        hands.export_hands(released, tmp_path / "out" / "hands.jsonl")
    assert not list((tmp_path / "out").iterdir())


def test_a_damaged_hand_is_counted_and_the_rest_are_written(released, tmp_path):
    whole = exported(released, tmp_path / "whole")
    sql(released, "UPDATE hands SET record = '{' WHERE id = (SELECT min(id) FROM hands)")
    with pytest.raises(chaguan.ChaguanError, match="without 1 hands"):
        hands.export_hands(released, tmp_path / "rest")
    assert len((tmp_path / "rest").read_bytes().splitlines()) == len(whole) - 1
