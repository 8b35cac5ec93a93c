"""Finding a person a table: alone with bots, in a room, by quick match, or to practise."""

import asyncio
from collections import defaultdict
from collections.abc import Callable, Collection
from contextlib import suppress

from chaguan.core import checks
from chaguan.core.errors import ChaguanError, Fault
from chaguan.core.game import SEATS
from chaguan.core.match import MAX_STAKE
from chaguan.core.registry import game_class, replay
from chaguan.hall.common.errors import Refusal
from chaguan.hall.lobby.service import Listings
from chaguan.hall.matchmaking.messages import PracticeRequest, SoloRequest
from chaguan.hall.points import queries as point_queries
from chaguan.hall.store.database import Database
from chaguan.hall.table import queries as table_queries
from chaguan.hall.table.logic import seating
from chaguan.hall.table.messages import commands
from chaguan.hall.table.messages.options import Options
from chaguan.hall.table.models import Kind, Person, Position, Seat, TableState
from chaguan.hall.table.rows import StoredSummary
from chaguan.hall.table.service.registry import TableRegistry
from chaguan.hall.table.service.table_commands import TableCommands

MAX_TABLES_A_USER = 10
QUICK_MATCH = {"hands": 4, "clock": 20}


class Matchmaking:
    """Each method returns the id of a table at which the person is seated."""

    def __init__(
        self,
        registry: TableRegistry,
        table_commands: TableCommands,
        database: Database,
        listings: Listings,
        levels: Callable[[str], Collection[str]],
    ) -> None:
        self._registry = registry
        self._commands = table_commands
        self._database = database
        self._listings = listings
        self._levels = levels
        self._matching: dict[str, asyncio.Lock] = defaultdict(asyncio.Lock)

    async def room(self, person: Person, options: Options, table_id: str, address: str) -> str:
        if await self._database.read(table_queries.exists, table_id):
            return table_id
        await self._require_room_for_one_more(person)
        state = _new_table("room", options, person)
        state.id = table_id
        return await self._open(state, address)

    async def solo(self, person: Person, request: SoloRequest, address: str) -> str:
        """An unfinished match of the same kind goes on, so closing the page loses nothing."""
        options = Options(game=request.game, hands=None, rules=request.rules, speed=request.speed)
        state = _new_table("solo", options, person)
        self._fill(state, request.level)
        parse = game_class(request.game).house_rules.parse  # an older table names fewer rules
        for table in await self._unfinished(person, "solo", request.game):
            levels = {seat.level for seat in table.seats if seat}
            if parse(table.options.rules) == parse(request.rules) and request.level in levels:
                await self._commands.send(table.id, person, commands.SetSpeed(speed=request.speed))
                return table.id
        await self._require_room_for_one_more(person)
        return await self._open(state, address)

    async def quick(self, person: Person, game: str, address: str) -> str:
        state = _new_table("quick", Options.model_validate({"game": game, **QUICK_MATCH}), person)
        state.owner = None
        for table in await self._unfinished(person, "quick", game):
            return table.id
        await self._require_room_for_one_more(person)
        async with self._matching[game]:
            for table in await self._listings.seeking_players(game):
                with suppress(ChaguanError):  # it has filled or closed meanwhile
                    await self._commands.send(table.id, person, commands.Sit())
                    return table.id
            return await self._open(state, address)

    async def practice(
        self, person: Person, request: PracticeRequest, table_id: str, address: str
    ) -> str:
        """A person has one practice table at a time; a new one closes the last."""
        if await self._database.read(table_queries.exists, table_id):
            return table_id
        if (request.hand is None) == (request.record is None):
            raise ChaguanError(Refusal.ONE_SOURCE)
        record = request.record
        if request.hand is not None:
            record = await self._database.read(point_queries.stored_record, request.hand)
        game = replay(record, request.upto)
        if not game.waiting:
            raise ChaguanError(Fault.HAND_OVER)
        # 荒番 can double the highest stake that a room may have.
        stake = checks.whole_number((record or {}).get("stake", 1), "the stake", 1, 2 * MAX_STAKE)
        options = Options(
            game=game.name,
            hands=1,
            stake=min(stake, MAX_STAKE),
            rules=game.rules.settings(),
            speed=request.speed,
        )
        state = _new_table("practice", options, person, request.seat)
        state.id = table_id
        state.practice = Position(deal=game.deal, moves=tuple(game.actions), stake=stake)
        state.original_scores = replay(record).scores
        self._fill(state, request.level)
        for table in await self._database.read(table_queries.of_user, person.id):
            if table.kind == "practice" and table.id != table_id:
                await self._commands.send(table.id, person, commands.Leave())
        return await self._open(state, address)

    def _fill(self, state: TableState, level: str) -> None:
        seating.fill(state, seating.checked_level(level, self._levels(state.options.game)))

    async def _all_unfinished(self, person: Person) -> list[StoredSummary]:
        own = await self._database.read(table_queries.of_user, person.id)
        return [table for table in own if table.phase != "finished"]

    async def _unfinished(self, person: Person, kind: Kind, game: str) -> list[StoredSummary]:
        own = await self._all_unfinished(person)
        return [table for table in own if (table.kind, table.options.game) == (kind, game)]

    async def _require_room_for_one_more(self, person: Person) -> None:
        if len(await self._all_unfinished(person)) >= MAX_TABLES_A_USER:
            raise ChaguanError(Refusal.TOO_MANY_TABLES, limit=MAX_TABLES_A_USER)

    async def _open(self, state: TableState, address: str) -> str:
        await self._registry.open(state, address)
        return state.id


def _new_table(kind: Kind, options: Options, person: Person, number: int = 0) -> TableState:
    seats: list[Seat | None] = [None] * SEATS
    seats[number] = Seat(person=person, ready=kind != "room")
    return TableState(kind=kind, options=seating.checked(options), owner=person.id, seats=seats)
