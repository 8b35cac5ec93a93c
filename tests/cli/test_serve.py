import json
import os
import pwd
import socket
import subprocess
import sys
from contextlib import suppress

import httpx
import psutil
import pytest

from chaguan.cli import main
from chaguan.core.errors import ChaguanError
from chaguan.core.registry import NAMES
from chaguan.hall.common import addresses
from chaguan.hall.common.settings import Settings
from chaguan.hall.runtime import launch
from chaguan.hall.store.backup_folder import Kind, add_backup
from chaguan.hall.store.engines import open_file
from chaguan.hall.store.locks import locked_folder
from tests.hall.harness import PATIENCE, free_port, wait_for
from tests.hall.scenes import gather
from tests.hall.visitor import Visitor

PUBLIC = "https://tea.example.org"


@pytest.fixture
def chaguan(monkeypatch):
    """Runs a command, and returns the line with which it failed, if it did."""
    monkeypatch.setattr(launch, "start_logging", lambda _: None)

    def run(*arguments):
        monkeypatch.setattr(sys, "argv", ["chaguan", *map(str, arguments)])
        with pytest.raises(SystemExit) as stopped:
            main()
        return stopped.value.code

    return run


def test_serve_opens_a_hall_with_private_metrics_and_logs_that_hold_no_secret(tmp_path):
    metrics = free_port()
    command = [sys.executable, "-m", "chaguan", "serve", "--port=0", "--no-browser"]
    command += [f"--data={tmp_path}", f"--metrics-port={metrics}", "--log-level=info"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE, "text": True}
    with subprocess.Popen(command, **pipes) as server:
        try:
            server.url = next(line for line in server.stdout if "is open at" in line).split()[4]
            [tab] = gather([person := Visitor(server)])
            assert "chaguan_" not in person.http.get("/metrics").text
            counted = httpx.get(f"http://127.0.0.1:{metrics}/metrics", trust_env=False).text
            assert "chaguan_tables 1.0" in counted
        finally:
            server.terminate()
        log = server.communicate(timeout=PATIENCE)[1]
    person.close()
    assert server.returncode == 0
    events = [json.loads(line)["event"] for line in log.splitlines()]
    assert events == ["hall opened", "table opened", "hall closed"]
    for secret in tab.table, f'"{tab.room["code"]}"', person.http.cookies["chaguan"]:
        assert secret not in log


@pytest.mark.parametrize("flag", ["--port", "--metrics-port"])
def test_a_taken_port_gets_one_helpful_line(chaguan, tmp_path, flag):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        line = chaguan("serve", "--port=0", flag, port, "--data", tmp_path)
    assert f"port {port} is in use" in line
    assert line.endswith(f" {flag}")


def test_a_folder_that_cannot_be_written_gets_one_helpful_line(chaguan, tmp_path):
    (tmp_path / "file").touch()
    assert "another folder with --data" in chaguan("serve", "--port=0", "--data", tmp_path / "file")


def test_a_second_process_on_one_folder_is_refused(chaguan, tmp_path):
    with locked_folder(tmp_path):
        assert "another hall is running" in chaguan("serve", "--port=0", "--data", tmp_path)


def test_a_damaged_database_gets_one_line(chaguan, tmp_path):
    (tmp_path / "hall.sqlite3").write_text("not a database" * 100)
    assert "cannot use the database" in chaguan("serve", "--port=0", "--data", tmp_path)


@pytest.mark.parametrize("command", [["serve", "--port=0"], ["reset-password", "ann"]])
def test_an_emptied_database_is_not_taken_for_a_new_hall(chaguan, tmp_path, command):
    (file := tmp_path / "hall.sqlite3").touch()
    (log := tmp_path / "hall.sqlite3-wal").write_text("the latest moves")
    assert "has lost its hall" in chaguan(*command, "--data", tmp_path)
    assert (file.read_text(), log.read_text()) == ("", "the latest moves")


def test_a_damaged_lock_file_locks_as_before(tmp_path):
    (tmp_path / "lock").write_text("not a database" * 100)
    with (
        locked_folder(tmp_path),
        pytest.raises(ChaguanError, match="another hall"),
        locked_folder(tmp_path),
    ):
        pass


def test_a_user_with_no_home_is_asked_for_a_folder(chaguan, monkeypatch, tmp_path):
    for name in "HOME", "XDG_DATA_HOME":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(pwd, "getpwuid", {}.__getitem__)
    assert "name a folder with --data" in chaguan("serve", "--port=0")
    assert Settings.from_flags(data=tmp_path).data == tmp_path


def test_a_hall_that_is_stopped_leaves_no_compiler_running(tmp_path):
    command = [sys.executable, "-m", "chaguan", "serve", "--port=0", f"--data={tmp_path}"]
    command += ["--no-browser"]
    with psutil.Popen(command, env=os.environ | {"NUMBA_CACHE_DIR": str(tmp_path)}) as server:
        compilers = wait_for(lambda: len(found := server.children()) == len(NAMES) and found)
        server.terminate()

    def has_ended(compiler):
        with suppress(psutil.NoSuchProcess):
            return compiler.status() == psutil.STATUS_ZOMBIE
        return True

    wait_for(lambda: all(map(has_ended, compilers)))
    assert len(list(tmp_path.glob("kernels/*"))) < 20, "they were left to finish"


@pytest.mark.parametrize(
    ("flag", "complaint"),
    [
        ("--port=70000", "setting port"),
        ("--public-url=tea.example", "setting public-url"),
        ("--public-url=https://tea.example/hall?x=1", "only a host and perhaps a path"),
        ("--public-url=https://tea.example/api", "uses /api"),
        ("--trusted-proxy=nginx", "setting trusted-proxy"),
        ("--database-url=mysql://me:secret@db", "must start with postgresql://"),
        ("--database-url=postgresql://me:secret@db:port/x", "setting database-url"),
        ("--database-url=postgresql://me:1/secret@db/x", "write / as %2F"),
        ("--database-url=postgresql://me:a?secret@db/x", "percent-encoded"),
        ("--database-url=postgresql://me:12?secret@db/x", "percent-encoded"),
        ("--redis-url=redis://:secret@cache", "needs --database-url"),
        ("--redis-url=cache:secret", "must start with redis://"),
    ],
)
def test_a_bad_setting_gets_one_line_that_repeats_no_password(chaguan, flag, complaint):
    line = chaguan("serve", flag)
    assert complaint in line
    assert "\n" not in line
    assert "secret" not in line


@pytest.mark.parametrize(
    ("name", "complaint"),
    [("CHAGUAN_LAN", "setting CHAGUAN_LAN"), ("CHAGUAN_DATABSE_URL", "mean CHAGUAN_DATABASE_URL?")],
)
def test_a_bad_variable_is_named(chaguan, monkeypatch, name, complaint):
    monkeypatch.setenv(name, "perhaps")
    assert complaint in chaguan("serve")


def test_a_flag_wins_over_the_environment(monkeypatch):
    monkeypatch.setenv("CHAGUAN_PORT", "1234")
    monkeypatch.setenv("CHAGUAN_TRUSTED_PROXY", "10.0.0.0/8, ::1")
    monkeypatch.setenv("CHAGUAN_SERVICE_HOST", "another program's")
    assert Settings.from_flags(port=None, log_level="INFO").port == 1234
    assert Settings.from_flags(port=0).port == 0
    assert list(map(str, Settings.from_flags().trusted_proxy)) == ["10.0.0.0/8", "::1/128"]


def test_lan_prints_the_address_and_a_qr_code(monkeypatch, capsys):
    monkeypatch.setattr(addresses, "lan_addresses", lambda: ["192.168.1.5", "10.0.0.7"])
    url = "postgresql://me:secret@db/tea?password=secret"
    launch.welcome(Settings(lan=True, browser=False, database_url=url), 8000)
    lines = capsys.readouterr().out.splitlines()
    assert lines[1] == "Accounts and games are kept in postgresql://db/tea"
    assert lines[2] == "Friends can join at http://192.168.1.5:8000"
    assert lines[3] == "If they cannot, try http://10.0.0.7:8000"
    assert len(lines) > 12
    assert set("".join(lines[4:])) == set(" ▀▄█"), "a log file gets no escape codes"


def test_the_qr_code_is_black_and_white_on_a_terminal_of_any_theme(monkeypatch, capsys):
    monkeypatch.delenv("NO_COLOR", raising=False)
    for name, value in {"FORCE_COLOR": "1", "TERM": "xterm", "COLORTERM": "truecolor"}.items():
        monkeypatch.setenv(name, value)
    launch.welcome(Settings(public_url=PUBLIC, door="open", browser=False), 8000)
    rows = capsys.readouterr().out.splitlines()[3:]
    assert {row.partition("█")[0] for row in rows[:-1]} == {"\x1b[38;2;255;255;255;48;2;0;0;0m"}


@pytest.mark.parametrize("is_terminal", [False, True])
def test_a_shut_hall_shows_its_host_the_way_in_and_logs_no_link(
    monkeypatch, capsys, tmp_path, is_terminal
):
    open_file(tmp_path / "hall.sqlite3").dispose()
    monkeypatch.setattr(sys.stdout, "isatty", lambda: is_terminal)
    monkeypatch.setenv("PATH", "")  # as after a double click
    monkeypatch.setattr(launch.webbrowser, "open", (opened := []).append)
    launch.welcome(Settings(public_url=PUBLIC, data=tmp_path, browser=True), 8000)
    said = capsys.readouterr().out
    assert f'"{sys.executable}" -m chaguan host-link --data "{tmp_path}"\n' in said
    assert (f"\n{PUBLIC}/link#" in said, "█" in said) == (is_terminal, False)
    assert wait_for(lambda: opened) == [PUBLIC]


@pytest.mark.parametrize("beside_a_cluster", [False, True])
def test_backup_and_restore_of_a_named_folder(chaguan, monkeypatch, tmp_path, beside_a_cluster):
    if beside_a_cluster:
        monkeypatch.setenv("CHAGUAN_DATABASE_URL", f"postgresql://127.0.0.1:{free_port()}/tea")
        monkeypatch.setenv("CHAGUAN_REDIS_URL", f"redis://127.0.0.1:{free_port()}")
    backup = tmp_path / "backup.sqlite3"
    assert "there is no hall" in chaguan("backup", backup, "--data", tmp_path)
    open_file(tmp_path / "hall.sqlite3").dispose()
    assert not chaguan("backup", backup, "--data", tmp_path)
    assert not chaguan("restore", backup, "--data", tmp_path / "new")
    assert "nobody has registered" in chaguan("reset-password", "ann", "--data", tmp_path / "new")
    assert {file.stat().st_mode & 0o777 for file in tmp_path.rglob("*.sqlite3*")} == {0o600}


def test_one_command_brings_back_the_newest_backup(chaguan, capsys, tmp_path):
    open_file(tmp_path / "hall.sqlite3").dispose()
    assert "there is no backup" in chaguan("restore", "--replace", "--data", tmp_path)
    newest = [add_backup(Settings(data=tmp_path), Kind.DAILY) for _ in range(2)][-1]
    (tmp_path / "hall.sqlite3").write_text("not a database" * 100)
    assert not chaguan("restore", "--replace", "--data", tmp_path)
    restored, kept = capsys.readouterr().out.splitlines()
    assert restored.endswith(str(newest))
    assert kept.endswith("-replaced.sqlite3")
    open_file(tmp_path / "hall.sqlite3").dispose()
