"""A host reads the terminal in the system's language."""

import ast
import ctypes
import io
import plistlib
import re
import sys
from importlib import import_module
from pathlib import Path
from string import Formatter
from types import SimpleNamespace

import pytest

import chaguan
from chaguan.cli import main
from chaguan.core.errors import Reason
from chaguan.hall.common.errors import Refusal
from chaguan.terminal import chinese
from chaguan.terminal.language import reads_chinese
from tests.hall.harness import free_port

ROOT = Path(chaguan.__file__).parent
AREAS = "host", "doctor"
SHARED_WITH_PAGES = [Refusal.USERNAME]


@pytest.fixture(autouse=True)
def no_language(monkeypatch):
    for name in "LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG":
        monkeypatch.delenv(name, raising=False)


def messages():
    for file in ROOT.rglob("*.py"):
        if re.search(f'Reason, area="({"|".join(AREAS)})"', file.read_text(encoding="utf-8")):
            import_module(".".join(file.relative_to(ROOT.parent).with_suffix("").parts))
    return [each for each in Reason.known() if each.code.startswith(AREAS)] + SHARED_WITH_PAGES


def test_every_message_has_its_chinese_with_the_same_arguments_and_flags():
    def kept(wording):
        arguments = {name for _, name, _, _ in Formatter().parse(wording) if name}
        return arguments | set(re.findall("--[a-z-]+", wording))

    assert sorted(each.code for each in messages()) == sorted(chinese())
    for message in messages():
        assert kept(chinese()[message.code]) == kept(message.value), message
        assert not chinese()[message.code].isascii()


def test_a_hosts_commands_print_no_words_of_their_own():
    commands = [ROOT / f"cli/{name}.py" for name in ("serve", "admin", "doctor")]
    for file in [*commands, *ROOT.glob("hall/**/*.py"), *ROOT.glob("doctor/*.py")]:
        for call in ast.walk(ast.parse(file.read_text(encoding="utf-8"))):
            if isinstance(call, ast.Call) and re.search("print$|echo$", ast.unparse(call.func)):
                literal = [
                    each for each in map(ast.unparse, call.args) if re.match("f?['\"]", each)
                ]
                assert not literal, f"{file.name} should say() a Notice"


@pytest.mark.parametrize(
    ("environment", "expected"),
    [
        ({"LANG": "zh_CN.UTF-8"}, True),
        ({"LANG": "zh_TW.UTF-8"}, True),
        ({"LANG": "de_DE.UTF-8"}, False),
        ({"LANG": "en_US.UTF-8", "LANGUAGE": "zh_CN:en"}, True),
        ({"LANG": "zh_CN.UTF-8", "LC_MESSAGES": "en_US.UTF-8"}, False),
        ({"LANGUAGE": "zh_CN", "LC_ALL": "C"}, False),
    ],
)
def test_the_environment_names_the_language(monkeypatch, environment, expected):
    for name, value in environment.items():
        monkeypatch.setenv(name, value)
    assert reads_chinese() is expected


@pytest.mark.parametrize(("identifier", "expected"), [(0x804, True), (0x404, True), (0x409, False)])
def test_windows_is_asked(monkeypatch, identifier, expected):
    kernel = SimpleNamespace(GetUserDefaultUILanguage=lambda: identifier)
    monkeypatch.setattr(ctypes, "windll", SimpleNamespace(kernel32=kernel), raising=False)
    monkeypatch.setattr(sys, "platform", "win32")
    assert reads_chinese() is expected


def test_macos_is_asked(monkeypatch, tmp_path):
    monkeypatch.setenv("HOME", str(tmp_path))
    monkeypatch.setattr(sys, "platform", "darwin")
    assert not reads_chinese()
    (folder := tmp_path / "Library/Preferences").mkdir(parents=True)
    preferences = plistlib.dumps({"AppleLanguages": ["zh-Hans-CN", "en"]}, fmt=plistlib.FMT_BINARY)
    (folder / ".GlobalPreferences.plist").write_bytes(preferences)
    assert reads_chinese()


def test_a_terminal_that_cannot_show_chinese_gets_english(monkeypatch):
    monkeypatch.setenv("LANG", "zh_CN.UTF-8")
    monkeypatch.setattr(sys, "stdout", io.TextIOWrapper(io.BytesIO(), "cp1252"))
    assert not reads_chinese()


@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("serve --port=70000", "设置 port 有误：不能大于 65535"),
        ("serve --public-url=ftp://tea.example", "要以 https:// 或 http:// 开头"),
        ("serve --trusted-proxy=nginx", "要填 IP 地址"),
        ("backup file --data=.", "里没有茶馆"),
        ("doctor 127.0.0.1:{port}", "[要改] 127.0.0.1 的端口"),
    ],
)
def test_commands_speak_chinese(monkeypatch, capsys, tmp_path, command, expected):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("LANG", "zh_CN.UTF-8")
    monkeypatch.setattr(sys, "argv", ["chaguan", *command.format(port=free_port()).split()])
    with pytest.raises(SystemExit) as stopped:
        main()
    assert expected in f"{stopped.value.code} {capsys.readouterr().out}"
