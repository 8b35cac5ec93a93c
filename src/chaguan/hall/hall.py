"""The parts of a running hall, put together, and the chores that keep it tidy."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable

from sqlalchemy import Engine

from chaguan.core.errors import ChaguanError
from chaguan.core.extras import needing
from chaguan.hall.accounts import SESSION_SECONDS, Accounts
from chaguan.hall.attendance import Attendance
from chaguan.hall.cluster.bus import Bus, LocalBus
from chaguan.hall.host import Host
from chaguan.hall.house import House
from chaguan.hall.limits import Limits
from chaguan.hall.lobby import Listings
from chaguan.hall.reception import Reception
from chaguan.hall.reviews import Reviews
from chaguan.hall.settings import Settings
from chaguan.hall.store import tables, users
from chaguan.hall.store.database import Database
from chaguan.hall.store.journal import Journal
from chaguan.hall.table.runner import Services
from chaguan.hall.thinkers import Thinkers

_WATCH_SECONDS = 1

log = logging.getLogger(__name__)


class Hall:
    def __init__(self, settings: Settings, port: int, engine: Engine, house: House) -> None:
        redis_url = settings.redis_url.get_secret_value() if settings.redis_url else None
        self.settings = settings
        self.port = port
        self.house = house
        self.database = database = Database(engine)
        self.thinkers = Thinkers()
        self._bus = bus = _new_bus(redis_url)
        self.attendance = attendance = Attendance(bus)
        journal = Journal(database, bus.node)
        services = Services(bus.node, house, database, journal, self.thinkers, attendance)
        self.host = Host(services, bus, settings.max_tables)
        self.limits = Limits(redis_url)
        self.reviews = Reviews(self.thinkers, self.limits)
        self.accounts = Accounts(database)
        self.listings = Listings(database, bus)
        self.reception = Reception(self.host, database, self.listings)
        self._chores: list[asyncio.Task[None]] = []

    async def open(self) -> None:
        await self._bus.join()
        chores = [self._bus.run(self.host.relay), _every(self.house.timing.sweep, self._sweep)]
        if self._bus.shared:
            watches = (
                self.host.relay.cut_dead_links,
                self.host.drop_lost_tables,
                self.attendance.keep_in_touch,
            )
            chores += [_every(_WATCH_SECONDS, watch) for watch in watches]
        self._chores = [asyncio.create_task(chore) for chore in chores]
        log.info("hall opened", extra={"node": self._bus.node, "port": self.port})

    async def close(self) -> None:
        for chore in self._chores:
            chore.cancel()
        await asyncio.gather(*self._chores, return_exceptions=True)
        self.thinkers.close()
        self.database.close()
        log.info("hall closed", extra={"node": self._bus.node})

    async def _sweep(self) -> None:
        nodes = await self.database.read(tables.nodes)
        dead = nodes - set(await self._bus.addresses(nodes))
        now = time.time()
        since = now - self.house.timing.abandonment
        if closed := await self.database.write(tables.close_abandoned, since, dead):
            log.info("abandoned tables closed", extra={"count": closed})
        await self.database.write(users.end_sessions_unused_since, now - SESSION_SECONDS)


def _new_bus(redis_url: str | None) -> Bus:
    if redis_url is None:
        return LocalBus()
    with needing("cluster"):
        from chaguan.hall.cluster.redis_bus import RedisBus
    return RedisBus(redis_url)


async def _every(seconds: float, chore: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(seconds)
        try:
            await chore()
        except ChaguanError:
            continue  # the database or Redis is away, which has been logged
        except Exception:
            log.exception("a chore failed")
