"""The parts of a running hall, put together, and its periodic jobs."""

import asyncio
import logging
import time
from collections.abc import Awaitable, Callable
from contextlib import suppress

from sqlalchemy import Engine

from chaguan.core.errors import ChaguanError
from chaguan.core.extras import needing
from chaguan.hall.accounts import queries as account_queries
from chaguan.hall.accounts.service import SESSION_SECONDS, Accounts
from chaguan.hall.admin.host_link import note_url, url_of
from chaguan.hall.circles.service import Circles
from chaguan.hall.cluster.bus import Bus, LocalBus
from chaguan.hall.common.bot_pool import BotPool
from chaguan.hall.common.limits import Limits
from chaguan.hall.common.settings import Settings
from chaguan.hall.contests.service import Contests
from chaguan.hall.lobby.service import Listings
from chaguan.hall.matchmaking.service import Matchmaking
from chaguan.hall.presence.service import HallPresence
from chaguan.hall.progress.service import BackgroundReviews
from chaguan.hall.recovery.places import follow_seat
from chaguan.hall.recovery.service import Recovery
from chaguan.hall.store.daily_backups import DailyBackups
from chaguan.hall.store.database import Database, StorageFailure
from chaguan.hall.study.reviews import Reviews
from chaguan.hall.table import queries as table_queries
from chaguan.hall.table.logic.game_services import GameServices
from chaguan.hall.table.service.journal import Journal
from chaguan.hall.table.service.offered_bots import OfferedBots
from chaguan.hall.table.service.registry import TableRegistry
from chaguan.hall.table.service.runner import TableServices
from chaguan.hall.table.service.table_commands import TableCommands

_WATCH_SECONDS = 1

log = logging.getLogger(__name__)


class Hall:
    def __init__(
        self, settings: Settings, port: int, engine: Engine, game_services: GameServices
    ) -> None:
        redis_url = settings.redis_url.get_secret_value() if settings.redis_url else None
        self.settings = settings
        self.port = port
        self.game_services = game_services
        self.database = database = Database(engine)
        self.backups = DailyBackups(settings, engine)
        self.bot_pool = BotPool()
        game_services.offers = settings.offer_bot
        self._offered_bots = OfferedBots(settings.offer_bot, game_services.timing)
        self._bus = bus = _new_bus(redis_url)
        self.presence = presence = HallPresence(bus)
        journal = Journal(database, bus.node, follow_seat)
        services = TableServices(
            bus.node, game_services, database, journal, self.bot_pool, self._offered_bots, presence
        )
        self.tables = TableRegistry(services, bus, settings.max_tables)
        self.limits = Limits(redis_url)
        self.reviews = Reviews(database, self.bot_pool, self.limits)
        self.background_reviews = BackgroundReviews(database, self.reviews, bus, game_services)
        self.accounts = Accounts(database)
        self.listings = Listings(database, bus)
        self.table_commands = TableCommands(self.tables, database)
        self.contests = Contests(database, presence, self.table_commands, game_services)
        self.circles = Circles(self.tables, self.table_commands, database)
        self.matchmaking = Matchmaking(
            self.tables, self.table_commands, database, self.listings, game_services.levels
        )
        self.recovery = Recovery(database, presence, self.table_commands, self.circles)
        self._background: list[asyncio.Task[None]] = []

    async def open(self) -> None:
        await self._offered_bots.start()
        await self._bus.join()
        with suppress(StorageFailure):
            await self.database.write(note_url, url_of(self.settings, self.port))
        jobs = [
            self._bus.run(self.tables.relay),
            _every(self.game_services.timing.sweep, self._sweep),
            _every(
                self.game_services.timing.contest_watch,
                lambda: self.contests.wake_tables(self._bus),
            ),
            _every(self.game_services.timing.review_watch, self.background_reviews.find_players),
            _every(0, self.background_reviews.work),
        ]
        if self._bus.shared:
            watches = (
                self.tables.relay.cut_dead_links,
                self.tables.drop_lost_tables,
                self.presence.sync_with_nodes,
            )
            jobs += [_every(_WATCH_SECONDS, watch) for watch in watches]
        self._background = [asyncio.create_task(job) for job in jobs]
        log.info("hall opened", extra={"node": self._bus.node, "port": self.port})

    async def close(self) -> None:
        for job in self._background:
            job.cancel()
        await asyncio.gather(*self._background, return_exceptions=True)
        self.bot_pool.close()
        self._offered_bots.close()
        self.backups.stop()
        self.database.close()
        log.info("hall closed", extra={"node": self._bus.node})

    async def _sweep(self) -> None:
        nodes = await self.database.read(table_queries.nodes)
        dead = nodes - set(await self._bus.addresses(nodes))
        now = time.time()
        timing = self.game_services.timing
        for abandoned in (
            table_queries.Abandonment(now - timing.abandonment, dead),
            table_queries.Abandonment(now - timing.circle_abandonment, dead, "circle_match"),
            table_queries.Abandonment(now - timing.seat_held, dead, "circle_idle"),
        ):
            if closed := await self.table_commands.close_abandoned(abandoned):
                log.info("abandoned tables closed", extra={"count": closed})
        await self.database.write(account_queries.end_sessions_unused_since, now - SESSION_SECONDS)


def _new_bus(redis_url: str | None) -> Bus:
    if redis_url is None:
        return LocalBus()
    with needing("cluster"):
        from chaguan.hall.cluster.redis_bus import RedisBus
    return RedisBus(redis_url)


async def _every(seconds: float, job: Callable[[], Awaitable[None]]) -> None:
    while True:
        await asyncio.sleep(seconds)
        try:
            await job()
        except ChaguanError:
            continue  # the database or Redis is away, which has been logged
        except Exception:
            log.exception("a periodic job failed")
