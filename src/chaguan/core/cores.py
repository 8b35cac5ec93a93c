"""How many threads or workers are worth starting."""

import math
import os
from contextlib import suppress
from pathlib import Path

MAX_THREADS = 256


def usable_cores(cgroup: Path = Path("/sys/fs/cgroup")) -> int:
    """How many cores this process may run on; in a container, fewer than the machine has."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    return min(cores or 1, _cpu_quota(cgroup), MAX_THREADS)


def _cpu_quota(cgroup: Path) -> int:
    """The cores' worth of time that ``docker run --cpus`` allows, which no affinity mask shows."""
    for files in (["cpu.max"], ["cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"]):  # v2, v1
        with suppress(OSError):
            quota, period = " ".join((cgroup / file).read_text() for file in files).split()
            if quota.isdigit():  # no limit is "max", or -1
                return math.ceil(int(quota) / int(period))
    return MAX_THREADS
