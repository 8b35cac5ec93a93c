"""The tables that strangers may find, on whichever node they run."""

import asyncio
import math

from chaguan.hall.cluster.bus import Bus
from chaguan.hall.lobby.messages import Lobby
from chaguan.hall.store.database import Database
from chaguan.hall.table import queries as table_queries
from chaguan.hall.table.messages.options import TableSummary
from chaguan.hall.table.rows import Listing, StoredSummary

REFRESH_SECONDS = 1.0


class Listings:
    def __init__(self, database: Database, bus: Bus) -> None:
        self._database = database
        self._bus = bus
        self._refreshing = asyncio.Lock()
        self._recent, self._read_at = "", -math.inf

    async def lobby(self) -> Lobby:
        found = map(TableSummary.from_stored, await self._attended("public"))
        return Lobby(tables=tuple(sorted(found, key=lambda t: (t.phase != "waiting", t.id))))

    async def recent_lobby(self) -> str:
        """The lobby as JSON, read once a second however many are watching."""
        async with self._refreshing:
            now = asyncio.get_running_loop().time()
            if now >= self._read_at + REFRESH_SECONDS:
                self._recent, self._read_at = (await self.lobby()).model_dump_json(), now
        return self._recent

    async def seeking_players(self, game: str) -> list[StoredSummary]:
        """Quick matches with an empty seat, the fullest first."""
        found = [table for table in await self._attended("quick") if table.options.game == game]
        return sorted(found, key=lambda table: table.seats.count(None))

    async def _attended(self, listing: Listing) -> list[StoredSummary]:
        found = await self._database.read(table_queries.listed, listing)
        own = self._bus.node
        alive = {own, *await self._bus.addresses({node for node, _ in found} - {own})}
        return [table for node, table in found if node in alive]
