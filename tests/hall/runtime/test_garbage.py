"""The hall's own collector frees cycles, whether or not it is busy."""

import asyncio
import gc
import sys
import weakref

import pytest

from chaguan.hall.runtime import garbage


class Cycle:
    def __init__(self):
        self.itself = self


@pytest.fixture(autouse=True)
def quick_steps(monkeypatch):
    monkeypatch.setattr(garbage, "_STEP_SECONDS", 0.001)
    monkeypatch.setattr(garbage, "_STEPS_BETWEEN_CHECKS", 1)
    yield
    gc.unfreeze()
    gc.enable()


def is_freed(sockets=0, grows=False):
    async def watch():
        garbage.Collector(lambda: sockets).start()
        cycle = Cycle()
        cycle.load = [object() for _ in range(grows * sys.getallocatedblocks())]
        cycle = weakref.ref(cycle)
        await asyncio.sleep(0.005)
        return cycle() is None

    return asyncio.run(watch())


def test_an_idle_hall_frees_new_cycles(monkeypatch):
    monkeypatch.setattr(garbage, "_BUSY_SHARE", float("inf"))
    assert is_freed()


def test_a_busy_hall_waits_until_memory_outgrows_its_players(monkeypatch):
    monkeypatch.setattr(garbage, "_BUSY_SHARE", 0)
    assert not is_freed()
    assert not is_freed(sockets=1_000_000, grows=True)
    assert is_freed(grows=True)
