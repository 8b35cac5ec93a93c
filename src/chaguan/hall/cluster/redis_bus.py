"""The bus of a cluster: a key with a short life for each lease, and a channel for each address."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Awaitable, Collection
from contextlib import suppress
from typing import TypeVar

from pydantic import TypeAdapter
from redis.asyncio import Redis
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

from chaguan.core.errors import ChaguanError
from chaguan.hall.cluster.bus import EVERYONE, BusListener, BusMessage
from chaguan.hall.common import metrics
from chaguan.hall.common.errors import HostFault, Refusal
from chaguan.hall.common.keys import new_key

T = TypeVar("T")

LEASE_SECONDS = 3
_RENEWAL_SECONDS = 0.5
_LOOKUPS_AT_ONCE = 16  # the client's pool refuses past 100 connections, and the lease needs one
_LEASE = "chaguan:lease:{}"
_CHANNEL = "chaguan:post:{}"
_BATCHES = TypeAdapter(tuple[str, list[BusMessage]])
_HEARTBEAT = BusMessage("close", link="")

log = logging.getLogger(__name__)


class RedisBus:
    shared = True

    def __init__(self, url: str) -> None:
        self.node = new_key()
        # A silent retry could hide a lost message; a failure starts a new term instead.
        self._redis = Redis.from_url(
            url,
            decode_responses=True,
            socket_timeout=None,
            retry=Retry(NoBackoff(), 0),
        )
        self._subscription = self._redis.pubsub()
        self._lookups = asyncio.Semaphore(_LOOKUPS_AT_ONCE)
        self._address = ""
        self._outgoing: dict[str, list[BusMessage]] = defaultdict(list)
        self._has_outgoing = asyncio.Event()

    async def addresses(self, nodes: Collection[str]) -> dict[str, str]:
        if not nodes:
            return {}
        with suppress(RedisError, OSError):
            if self._address:
                async with asyncio.timeout(LEASE_SECONDS), self._lookups:
                    leases = await self._redis.mget([_LEASE.format(node) for node in nodes])
                return {node: str(at) for node, at in zip(nodes, leases, strict=True) if at}
        raise ChaguanError(Refusal.UNAVAILABLE)

    def post(self, address: str, message: BusMessage) -> None:
        if self._address:
            self._outgoing[address].append(message)
            self._has_outgoing.set()

    async def join(self) -> None:
        try:
            await _in_time(self._begin_term())
        except (RedisError, OSError) as error:
            raise ChaguanError(HostFault.REDIS, detail=_cause(error)) from None

    async def run(self, listener: BusListener) -> None:
        try:
            while True:
                await self._serve_term(listener)
                self._address = ""
                self._outgoing.clear()
                listener.reset()
                while not self._address:
                    await asyncio.sleep(_RENEWAL_SECONDS)
                    with suppress(RedisError, OSError):
                        await _in_time(self._begin_term())
                log.warning("in touch with Redis again")
        finally:
            with suppress(RedisError, OSError):
                await _in_time(self._redis.delete(_LEASE.format(self.node)))
            await self._subscription.aclose()
            await self._redis.aclose()

    async def _begin_term(self) -> None:
        address = f"{self.node}/{new_key()}"
        await self._subscription.aclose()
        await self._redis.connection_pool.disconnect(inuse_connections=False)
        channels = [_CHANNEL.format(each) for each in (address, EVERYONE)]
        await self._subscription.subscribe(*channels)
        for _ in channels:
            if not await self._subscription.get_message(timeout=LEASE_SECONDS):
                raise TimeoutError("the subscription was not confirmed")
        await self._redis.set(_LEASE.format(self.node), address, ex=LEASE_SECONDS)
        self._address = address

    async def _serve_term(self, listener: BusListener) -> None:
        """Until any of the tasks fails."""
        tasks = [*map(asyncio.create_task, (self._renew(), self._send(), self._receive(listener)))]
        try:
            failed, _ = await asyncio.wait(tasks, return_when=asyncio.FIRST_COMPLETED)
            metrics.REDIS_LOSSES.inc()
            log.warning("lost touch with Redis", extra={"cause": _cause(failed.pop().exception())})
        finally:
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

    async def _renew(self) -> None:
        while await _in_time(self._redis.expire(_LEASE.format(self.node), LEASE_SECONDS)):
            self.post(self._address, _HEARTBEAT)
            await asyncio.sleep(_RENEWAL_SECONDS)
        raise RedisError("the lease has lapsed: this node was frozen, or Redis lost its keys")

    async def _send(self) -> None:
        while await self._has_outgoing.wait():
            self._has_outgoing.clear()
            outgoing, self._outgoing = self._outgoing, defaultdict(list)
            pipeline = self._redis.pipeline(transaction=False)
            for address, messages in outgoing.items():
                batch = _BATCHES.dump_json((self._address, messages))
                pipeline.publish(_CHANNEL.format(address), batch)
            await _in_time(pipeline.execute())

    async def _receive(self, listener: BusListener) -> None:
        while received := await self._subscription.get_message(timeout=LEASE_SECONDS):
            sender, messages = _BATCHES.validate_json(received["data"])
            for message in messages:
                listener.receive(sender, message)
        raise RedisError("not even this node's own heartbeat arrives")


def _cause(error: BaseException | None) -> str:
    """The client's `repr` of an error leaves out its message, and a time-out has none."""
    return str(error) or "no answer"


async def _in_time(request: Awaitable[T]) -> T:
    """The client's own timeout is not used, as on Python 3.11 it can swallow a cancellation."""
    async with asyncio.timeout(LEASE_SECONDS):
        return await request
