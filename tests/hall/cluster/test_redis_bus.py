import asyncio
from types import SimpleNamespace

import pytest
import redis as client

from chaguan.hall.cluster.redis_bus import RedisBus

pytestmark = pytest.mark.redis


def while_running(url, scenario):
    async def main():
        bus, lost = RedisBus(url), asyncio.Event()
        await bus.join()
        listener = SimpleNamespace(receive=lambda *_: None, reset=lost.set)
        running = asyncio.create_task(bus.run(listener))
        try:
            await scenario(bus, lost)
        finally:
            running.cancel()
            await asyncio.gather(running, return_exceptions=True)

    asyncio.run(main())


def test_a_crowd_of_look_ups_is_answered_and_the_lease_is_kept(redis):
    async def crowd(bus, lost):
        found = await asyncio.gather(*(bus.addresses([bus.node]) for _ in range(400)))
        assert [list(each) for each in found] == [[bus.node]] * 400
        assert not lost.is_set()

    while_running(redis.url, crowd)


def test_the_log_says_why_touch_was_lost(redis, caplog):
    async def lose_the_keys(_bus, lost):
        with client.Redis.from_url(redis.url) as other:
            other.flushall()
        await lost.wait()

    while_running(redis.url, lose_the_keys)
    assert "the lease has lapsed" in caplog.records[-1].cause
