"""Changing a contest, and having its online tables and open pages follow."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress

from sqlalchemy import Connection

from chaguan.core.errors import ChaguanError
from chaguan.hall.cluster.bus import Bus
from chaguan.hall.contests import queries, rounds
from chaguan.hall.contests.feed import ContestFeed
from chaguan.hall.contests.models import StoredContest
from chaguan.hall.presence.feed import Feeds
from chaguan.hall.presence.service import HallPresence
from chaguan.hall.store.database import Database
from chaguan.hall.table import queries as tables
from chaguan.hall.table.logic.game_services import GameServices
from chaguan.hall.table.messages.internal import EndMatch, Recheck, Reseat
from chaguan.hall.table.models import Person
from chaguan.hall.table.service.table_commands import TableCommands

Change = Callable[[Connection, StoredContest], object]

_NOBODY = Person(id="", name="")


class Contests:
    def __init__(
        self,
        database: Database,
        presence: HallPresence,
        table_commands: TableCommands,
        game_services: GameServices,
    ) -> None:
        self._database = database
        self._presence = presence
        self._commands = table_commands
        self._game_services = game_services
        self.feeds = Feeds(lambda contest_id: ContestFeed(contest_id, database, presence))

    async def change(self, contest_id: str, change: Change) -> StoredContest:
        """In one transaction. The contest's open pages then follow, on every node."""

        def write(connection: Connection) -> StoredContest:
            with queries.changing(connection, contest_id) as contest:
                change(connection, contest)
                return contest

        contest = await self._database.write(write)
        self._presence.notify(contest_id)
        return contest

    async def change_entrant(
        self, contest_id: str, change: Change, which: Callable[[StoredContest], int | None]
    ) -> None:
        """This entrant's seat in a round being played passes to whichever user they now are."""

        def write(connection: Connection, contest: StoredContest) -> None:
            change(connection, contest)
            rounds.name_pads(connection, contest)

        contest = await self.change(contest_id, write)
        round, number = contest.open_round, which(contest)
        if not (round and number and round.phase == "playing" and contest.format.venue == "online"):
            return
        person = (await self._database.read(rounds.people, contest)).get(number)
        if person and (place := round.place_of(number)):
            table, seat = round.tables[place[0] - 1], place[1]
            await self._commands.send_if_open(table.key, person, Reseat(seat=seat))

    async def draw(self, contest_id: str, number: int) -> None:
        """If anything that the seating follows from changes meanwhile, it is worked out anew."""

        def plan(connection: Connection) -> rounds.Draw | None:
            return rounds.plan(connection, queries.by_id(connection, contest_id), number)

        def add(connection: Connection, contest: StoredContest) -> None:
            if draw and rounds.plan(connection, contest, number) == draw:
                rounds.add(connection, contest, draw, seating)

        while draw := await self._database.read(plan):
            seating = await asyncio.to_thread(draw.seating)
            await self.change(contest_id, add)

    async def start(self, contest_id: str, number: int, key: str) -> None:
        def start(connection: Connection, contest: StoredContest) -> None:
            services, is_online = self._game_services, contest.format.venue == "online"
            at = services.wall_time() + (services.timing.contest_start if is_online else 0)
            rounds.start(connection, contest, number, key, at)

        contest = await self.change(contest_id, start)
        await self._wake(_online_tables(contest, number))

    async def end(self, contest: StoredContest, number: int, force: bool) -> None:
        for table_id in _online_tables(contest, number) if force else ():
            await self._commands.send_if_open(table_id, _NOBODY, EndMatch())
        await self.change(contest.id, lambda c, locked: rounds.end(c, locked, number, force))

    async def wake_tables(self, bus: Bus) -> None:
        """After a crash, a table whose players are all away must still play its round out."""
        holders = await self._database.read(tables.holders, "contest")
        alive = await bus.addresses(set(filter(None, holders.values())))
        await self._wake(table for table, node in holders.items() if node not in alive)

    async def _wake(self, table_ids: Iterable[str]) -> None:
        async def wake(table_id: str) -> None:
            with suppress(ChaguanError):  # `wake_tables` tries again
                await self._commands.send(table_id, _NOBODY, Recheck())

        await asyncio.gather(*map(wake, table_ids))


def _online_tables(contest: StoredContest, number: int) -> list[str]:
    round = contest.round(number)
    is_running = contest.format.venue == "online" and round.phase == "playing"
    return [table.key for table in round.tables] if is_running else []
