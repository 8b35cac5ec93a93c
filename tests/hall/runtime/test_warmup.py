import subprocess
from contextlib import closing

from chaguan.hall.runtime import warmup
from tests.hall.harness import ThreadHall, wait_for


def test_with_no_cache_to_write_the_hall_compiles_for_itself(tmp_path, monkeypatch):
    with ThreadHall(tmp_path):
        pass  # which loads the kernels
    (tmp_path / "file").touch()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "file"))
    monkeypatch.delattr(subprocess, "Popen")  # another process could hand nothing back
    with closing(warmup.Compilers()) as compilers:
        compilers.start(["doudizhu"])
        compilers.load("doudizhu")
    assert warmup.uncompiled() == []


def test_progress_is_reported_and_closing_ends_the_work(tmp_path, monkeypatch):
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path))
    with closing(warmup.Compilers()) as compilers:
        compilers.start(["wenling"])
        assert wait_for(compilers.percent) < 50
    assert len(list(tmp_path.glob("kernels/*"))) < 20, "it was left to finish"
