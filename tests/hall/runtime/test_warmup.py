import subprocess

from chaguan.hall.runtime import warmup


def test_with_no_cache_to_write_the_hall_compiles_for_itself(tmp_path, monkeypatch):
    warmup.compile_games(warmup.uncompiled(), print)
    (tmp_path / "file").touch()
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "file"))
    monkeypatch.delattr(subprocess, "Popen")  # another process could hand nothing back
    ready = []
    warmup.compile_games(["doudizhu"], ready.append)
    assert (ready, warmup.uncompiled()) == (["doudizhu"], [])
