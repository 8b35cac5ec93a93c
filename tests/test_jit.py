import os
import shutil
import subprocess
import sys
from pathlib import Path

import chaguan


def test_a_cached_kernel_follows_a_constant_in_another_file(tmp_path):
    package = tmp_path / "chaguan"
    package.mkdir()
    for module in Path(chaguan.__file__).parent.glob("*.py"):
        shutil.copy(module, package)
    (package / "bill.py").write_text(
        "from chaguan.jit import kernel\n"
        "from chaguan.limit import CAP\n"
        "@kernel\n"
        "def cap(): return CAP\n"
    )

    def cap_and_cache_hits(constant):
        (package / "limit.py").write_text(f"CAP = {constant}")
        script = "from chaguan.bill import cap; print(cap(), len(cap.stats.cache_hits))"
        settings = os.environ | {"PYTHONPATH": str(tmp_path), "NUMBA_CACHE_DIR": str(tmp_path)}
        return subprocess.check_output([sys.executable, "-Bc", script], env=settings).split()

    assert cap_and_cache_hits(500) == [b"500", b"0"]
    assert cap_and_cache_hits(600) == [b"600", b"0"]
    assert cap_and_cache_hits(600) == [b"600", b"1"]


def test_cached_kernels_load_without_the_compiler():
    script = (
        "import sys, chaguan; chaguan.simulate('wenling', 1); chaguan.new_game('doudizhu').view(0);"
        "print('numba.np.linalg' in sys.modules)"
    )
    _compiling, cached = (subprocess.check_output([sys.executable, "-c", script]) for _ in range(2))
    assert cached.split() == [b"False"]
