"""Reviewing people's hands in the background, one hand at a time on each node.

The work comes in short bursts. The pause after each shows what the rest of the process needs: in a
busy hall the pauses lengthen, and only those who have asked for their progress are served.
"""

import asyncio
import logging
import time
from collections.abc import Sequence

from sqlalchemy import Connection

from chaguan.bots.review import ReviewedMove
from chaguan.hall.cluster.bus import Bus
from chaguan.hall.points import queries as points
from chaguan.hall.progress import backlog, queries
from chaguan.hall.progress.backlog import Player, WaitingHand
from chaguan.hall.store.database import Database, StorageFailure
from chaguan.hall.study.reviews import Reviews
from chaguan.hall.table.logic.game_services import GameServices

_BURST = 1.5  # seconds, as are the pauses
_SHORTEST_PAUSE = 0.25
_LONGEST_PAUSE = 8.0
_BUSY = 0.4  # of one core

log = logging.getLogger(__name__)


class BackgroundReviews:
    def __init__(
        self, database: Database, reviews: Reviews, bus: Bus, game_services: GameServices
    ) -> None:
        self._database = database
        self._reviews = reviews
        self._bus = bus
        self._game_services = game_services
        self._asking: dict[Player, None] = {}  # two queues, each with no repeats
        self._others: dict[Player, None] = {}
        self._has_work = asyncio.Event()

    def hurry(self, player: Player) -> None:
        """For one who is looking at their progress, and has hands waiting."""
        self._asking[player] = None
        self._has_work.set()

    async def find_players(self) -> None:
        if await _stays_quiet(_SHORTEST_PAUSE):
            self._others |= dict.fromkeys(await self._database.read(backlog.players_with_new_hands))
            self._has_work.set()

    async def work(self) -> None:
        """Wait for work, and do it."""
        await self._has_work.wait()
        self._has_work.clear()
        pause = _SHORTEST_PAUSE
        while self._asking or self._others:
            if self._game_services.experts_are_ready:
                await self._take_turns(_BURST if pause == _SHORTEST_PAUSE else 0)
            if await _stays_quiet(pause):
                pause = _SHORTEST_PAUSE
            else:
                pause = min(2 * pause, _LONGEST_PAUSE)
                self._others.clear()

    async def _take_turns(self, seconds: float) -> None:
        """One hand for each player in turn, and at least one in all."""
        deadline = time.monotonic() + seconds
        while queue := self._asking or self._others:
            del queue[player := next(iter(queue))]
            if await self._review_next(player):
                queue[player] = None
            if time.monotonic() >= deadline:
                return

    async def _review_next(self, player: Player) -> bool:
        """False if there is nothing more that this node can do for the player."""
        node, holder = self._bus.node, await self._database.read(backlog.holder, player)
        if holder and holder != node and await self._bus.addresses([holder]):
            return False
        hand = await self._database.write(backlog.claim, player, holder, node)
        if hand is None:
            return False
        try:
            record = await self._database.read(points.record, hand.hand_id)
            moves = await self._reviews.complete(hand.hand_id, record, hand.seat)
            stake = record.stake
        except StorageFailure:
            raise
        except Exception:
            log.exception("a review failed; its hand counts for nothing")
            moves, stake = (), 1
        await self._database.write(_finish, player, node, hand, moves, stake)
        return True


def _finish(
    connection: Connection,
    player: Player,
    node: str,
    hand: WaitingHand,
    moves: Sequence[ReviewedMove],
    stake: int,
) -> None:
    own = [move for move in moves if move.number in hand.own_moves]
    queries.save(connection, *player, (hand.hand_id, hand.seat), own, stake)
    backlog.release(connection, player, node)


async def _stays_quiet(seconds: float) -> bool:
    start, used = time.monotonic(), time.process_time()
    await asyncio.sleep(seconds)
    return time.process_time() - used < _BUSY * (time.monotonic() - start)
