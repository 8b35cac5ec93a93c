"""Limits on how often something may be tried, wide enough for a household behind one address."""

import math
import time
from contextlib import suppress
from dataclasses import dataclass
from ipaddress import IPv6Address, ip_address, ip_network

from limits import RateLimitItemPerMinute
from limits.aio.storage import MemoryStorage, RedisStorage
from limits.aio.strategies import FixedWindowRateLimiter
from limits.errors import StorageError

from chaguan.core.errors import ChaguanError
from chaguan.hall.common.errors import Refusal


@dataclass(frozen=True, slots=True)
class Limit:
    name: str
    times: int
    minutes: int


_SHARDS = 512  # a memory storage walks through all its keys at every hit


def network_of(host: str) -> str:
    """Whom a limit counts against. With IPv6, one home is given a whole /56."""
    try:
        address = ip_address(host)
    except ValueError:
        return "unknown"
    if isinstance(address, IPv6Address) and not address.is_loopback:
        return str(address.ipv4_mapped or ip_network((int(address), 56), strict=False))
    return str(address)


class Limits:
    """Counted in Redis if there is one, and in this process while there is not."""

    def __init__(self, redis_url: str | None) -> None:
        self._local = [FixedWindowRateLimiter(MemoryStorage()) for _ in range(_SHARDS)]
        self._shared: list[FixedWindowRateLimiter] = []
        if redis_url:
            shared = RedisStorage(
                f"async+{redis_url}",
                wrap_exceptions=True,
                implementation="redispy",
                key_prefix="chaguan:limit",
                socket_timeout=1,
                socket_connect_timeout=1,
            )
            self._shared.append(FixedWindowRateLimiter(shared))

    async def spend(self, limit: Limit, *spender: str) -> None:
        """Count one attempt, or refuse it and say how long to wait."""
        await self._try(limit, spender, counts=True)

    async def require_some_left(self, limit: Limit, *spender: str) -> None:
        """Refuse as `spend` would, but count nothing: for a limit that only failures spend."""
        await self._try(limit, spender, counts=False)

    async def _try(self, limit: Limit, spender: tuple[str, ...], *, counts: bool) -> None:
        item = RateLimitItemPerMinute(limit.times, limit.minutes, limit.name)
        for counter in *self._shared, self._local[hash(spender) % _SHARDS]:
            with suppress(StorageError):
                if await (counter.hit if counts else counter.test)(item, *spender):
                    return
                window = await counter.get_window_stats(item, *spender)
                seconds = max(1, math.ceil(window.reset_time - time.time()))
                raise ChaguanError(Refusal.TOO_OFTEN, seconds=seconds)
