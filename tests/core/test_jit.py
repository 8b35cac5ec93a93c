"""The cache of compiled kernels, tried on a small copy of the package."""

import os
import pwd
import shutil
import subprocess
import sys
import time
from importlib import import_module
from types import SimpleNamespace
from typing import NamedTuple

import pytest

import chaguan
from chaguan.core import fingerprint, jit


@pytest.fixture
def package(tmp_path, monkeypatch):
    """Writes files into a package of its own, each time as if before a new process began."""
    root = tmp_path / "chaguan"
    monkeypatch.setattr(fingerprint, "_PACKAGE", root)
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))

    def forget():
        for each in vars(fingerprint).values():
            getattr(each, "cache_clear", bool)()

    def write(files):
        for name, text in files.items():
            (root / name).parent.mkdir(parents=True, exist_ok=True)
            (root / name).write_text(text)
            os.utime(root / name, (0, 0))
        forget()

    yield SimpleNamespace(root=root, write=write, cache=tmp_path / "cache")
    forget()


def define(package, body):
    """A kernel as a new process would have it: defined, and not yet loaded."""
    source = f"from chaguan.core.jit import kernel\n@kernel\ndef step(x): return {body}\n"
    package.write({"step.py": source})
    names = {"__name__": __name__}
    exec(compile(source, package.root / "step.py", "exec"), names)
    return names["step"]


def answer_and_hits(step, argument=1):
    return step(argument), len(step.stats.cache_hits)


@pytest.mark.parametrize(
    "statement",
    [
        "from chaguan.rules.limit import CAP",
        "from chaguan.rules.limit import (  # (a remark)\n    CAP as MOST,\n)",
        "from chaguan.rules.limit import *",
        "from chaguan.rules import limit",
        "from chaguan.rules import CAP",
        "from chaguan.rules import shadow",
        "from chaguan import rules",
        "from chaguan.relay import CAP",
        "from .rules.limit import CAP",
        "from . import relay",
        "import chaguan.rules.limit as limit",
        "import os, chaguan.relay",
        "import chaguan",
        "try:\n    pass\nexcept ImportError:\n    from chaguan.relay import CAP",
    ],
)
def test_a_fingerprint_follows_every_form_of_import(package, statement):
    package.write(
        {
            "__init__.py": "",
            "bill.py": statement,
            "relay.py": "from chaguan.rules.limit import CAP",
            "rules/__init__.py": "from chaguan.rules.limit import CAP, CAP as shadow",
            "rules/shadow.py": "",
            "rules/limit.py": "CAP = 500",
        }
    )
    before = fingerprint.fingerprint(package.root / "bill.py")
    package.write({"rules/limit.py": "CAP = 600"})
    assert fingerprint.fingerprint(package.root / "bill.py") not in (before, None)


def test_a_fingerprint_ignores_what_is_not_imported(package):
    package.write({"__init__.py": "import chaguan.hall", "a.py": "from chaguan import b"})
    package.write({"b.py": "", "hall.py": ""})
    before = fingerprint.fingerprint(package.root / "a.py")
    package.write({"hall.py": "PORT = 80"})
    assert fingerprint.fingerprint(package.root / "a.py") == before is not None


def test_a_kernel_whose_source_changes_under_a_running_process_is_not_cached(package):
    step = define(package, "500")
    (file := package.root / "step.py").write_text(file.read_text().replace("500", "600"))
    os.utime(file, (time.time(),) * 2)
    assert step(1) == 500
    assert answer_and_hits(define(package, "600")) == (600, 0)


@pytest.mark.parametrize(
    "damage",
    [lambda _: b"", lambda data: data[:-100], lambda data: data[:500] + bytes(99) + data[599:]],
    ids=["emptied", "truncated", "overwritten"],
)
def test_a_damaged_file_is_a_miss_and_is_mended(package, damage):
    define(package, "x + 1")(1)
    [file] = package.cache.glob("*/*")
    file.write_bytes(damage(file.read_bytes()))
    assert answer_and_hits(define(package, "x + 1")) == (2, 0)
    assert answer_and_hits(define(package, "x + 1")) == (2, 1)


def test_a_cache_that_cannot_be_written_is_done_without(package):
    package.cache.touch()
    assert not jit.cache_is_writable()
    assert [answer_and_hits(define(package, "x + 1")) for _ in range(2)] == [(2, 0), (2, 0)]
    assert {file.name for file in package.root.rglob("*")} == {"step.py"}


def test_a_user_with_no_home_caches_nothing_in_the_working_folder(package, monkeypatch):
    for name in "NUMBA_CACHE_DIR", "HOME", "XDG_CACHE_HOME":
        monkeypatch.delenv(name, raising=False)
    monkeypatch.setattr(pwd, "getpwuid", {}.__getitem__)
    step = define(package, "x + 1")
    monkeypatch.chdir(package.root)
    assert (step(1), jit.cache_is_writable()) == (2, False)
    assert [file.name for file in package.root.iterdir()] == ["step.py"]


def test_named_tuples_that_numba_calls_by_one_name_are_kept_apart(package, monkeypatch):
    def second_of(*fields):
        pair = NamedTuple("Pair", [(field, int) for field in fields])
        monkeypatch.setattr(import_module(__name__), "Pair", pair, raising=False)
        return define(package, "x.b")(pair(1, 2))

    assert (second_of("a", "b"), second_of("b", "a")) == (2, 1)


def test_checkouts_share_code_only_if_their_source_and_settings_agree(tmp_path):
    script = """
import numpy
from chaguan.bill import capped
try:
    print(capped(numpy.arange(1000)[:3]), len(capped.stats.cache_hits))
except IndexError:
    print("out of bounds")
"""

    def run(checkout, cap, **settings):
        copy = tmp_path / checkout / "chaguan"
        shutil.copytree(chaguan.__path__[0], copy, ignore=shutil.ignore_patterns("hall", "bots"))
        (copy / "limit.py").write_text(f"CAP = {cap}")
        (copy / "bill.py").write_text(
            f"import chaguan.limit as limit\nfrom {jit.__name__} import kernel\n"
            "@kernel\ndef capped(values): return values[limit.CAP]\n"
        )
        settings |= {"PYTHONPATH": str(copy.parent), "NUMBA_CACHE_DIR": str(tmp_path)}
        return subprocess.check_output([sys.executable, "-c", script], env=settings, text=True)

    assert run("first", 500) == "500 0\n"
    assert run("same", 500) == "500 1\n"
    assert run("changed", 600) == "600 0\n"
    assert run("checked", 500, NUMBA_BOUNDSCHECK="1") == "out of bounds\n"


def test_cached_kernels_load_without_the_compiler():
    script = (
        "import sys, chaguan; chaguan.simulate('wenling', 1); chaguan.new_game('doudizhu').view(0);"
        "print('numba.np.linalg' in sys.modules)"
    )
    _compiling, cached = (subprocess.check_output([sys.executable, "-c", script]) for _ in range(2))
    assert cached.split() == [b"False"]
