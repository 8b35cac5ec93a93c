import subprocess
import sys
from pathlib import Path

import pytest

import chaguan
from chaguan import doudizhu, wenling
from chaguan.core import fingerprint
from chaguan.core.registry import NAMES, game_spec

SOURCE = Path(chaguan.__file__).parent


def modules_after(program):
    script = f"import sys, chaguan; {program}; print(*sys.modules)"
    return subprocess.check_output([sys.executable, "-c", script], text=True).split()


@pytest.mark.parametrize("name", NAMES)
def test_the_parts_of_a_spec_are_of_one_game(name):
    spec = game_spec(name)
    game = spec.engine(1, None, None)
    view = game.view(game.waiting[0])
    assert game.name == name
    assert isinstance(game.rules, spec.rules)
    assert isinstance(view, spec.view)
    assert isinstance(spec.bots.aids(view, None), spec.aids)
    assert spec.bots.greedy(0).choose(view) in spec.environment.actions
    assert spec.scorer is getattr(chaguan, name).score
    for function in spec.review.facts, spec.trainer:
        assert name in function.__module__.split(".")


def test_playing_one_game_loads_no_other_and_no_bot():
    others = ("chaguan.wenling", "chaguan.bots", "chaguan.learn", "chaguan.hall", "torch")
    assert not [m for m in modules_after("chaguan.new_game('doudizhu')") if m.startswith(others)]


def test_importing_the_public_packages_loads_no_kernel():
    assert "numba" not in modules_after("import chaguan.doudizhu, chaguan.wenling")


@pytest.mark.parametrize("package", [chaguan, doudizhu, wenling])
def test_every_public_name_loads(package):
    assert set(package.__all__) <= set(dir(package))
    assert all(getattr(package, name) for name in dir(package))
    assert not hasattr(package, "nothing")


def test_no_kernel_imports_the_specs_or_any_edit_would_compile_it_again():
    for file in SOURCE.rglob("*.py"):
        if {"@kernel", "@job"} & set(file.read_text(encoding="utf-8").splitlines()):
            imported, _ = fingerprint._with_imports(file)
            assert SOURCE / "core/spec.py" not in imported, file
