"""The reviews that are under way or lately finished.

A review moves one decision at a time, on the threads that give way to live tables. That of one of
the hall's own hands is then stored, and that of a record that somebody brought stays in memory.
"""

import asyncio
import time
from collections import OrderedDict, deque
from contextlib import suppress
from dataclasses import dataclass, field

from chaguan.bots.review import Decision, ReviewedMove, decisions, judge
from chaguan.hall.common.bot_pool import BotPool
from chaguan.hall.common.limits import Limit, Limits
from chaguan.hall.store.database import Database, StorageFailure
from chaguan.hall.study import queries
from chaguan.hall.study.messages import ReviewProgress
from chaguan.hall.study.replays import AnyRecord

REVIEWS = Limit("reviews", 240, 10)  # an address; one that is kept is not counted again

_KEPT = 500
_SECONDS_A_REQUEST = 0.25
_DECISIVE_FIELDS = {"game", "rules", "deal", "actions", "stake"}


@dataclass
class _Review:
    waiting: deque[Decision] | None = None
    moves: list[ReviewedMove] = field(default_factory=list)
    turn: asyncio.Lock = field(default_factory=asyncio.Lock)


class Reviews:
    def __init__(self, database: Database, bot_pool: BotPool, limits: Limits) -> None:
        self._database = database
        self._bot_pool = bot_pool
        self._limits = limits
        self._kept: OrderedDict[tuple[str, int], _Review] = OrderedDict()

    async def complete(
        self, hand_id: str, record: AnyRecord, seat: int
    ) -> tuple[ReviewedMove, ...]:
        """For the hall's own work, which no address pays for."""
        while (moves := (await self.advance_hand(hand_id, record, seat, None)).moves) is None:
            pass
        return moves

    async def advance_hand(
        self, hand_id: str, record: AnyRecord, seat: int, address: str | None
    ) -> ReviewProgress:
        which = hand_id, seat, record.game
        if (moves := await self._database.read(queries.stored_review, *which)) is not None:
            return ReviewProgress(done=len(moves), total=len(moves), moves=moves)
        progress = await self.advance(record, seat, address)
        if progress.moves is not None:
            with suppress(StorageFailure):  # a full disk need not keep it from its reader
                await self._database.write(queries.store_review, *which, progress.moves)
                self._kept.pop(_key(record, seat), None)
        return progress

    async def advance(self, record: AnyRecord, seat: int, address: str | None) -> ReviewProgress:
        """Work on one seat's review for a moment, and say how far it has come."""
        deadline = time.monotonic() + _SECONDS_A_REQUEST
        review = await self._find(_key(record, seat), address)
        async with review.turn:
            if review.waiting is None:
                asked = await self._bot_pool.run_in_background(decisions, record.model_dump(), seat)
                review.waiting = deque(asked)
            while review.waiting:
                review.moves.append(
                    await self._bot_pool.run_in_background(judge, review.waiting[0])
                )
                review.waiting.popleft()
                if time.monotonic() >= deadline:
                    break
        done, left = len(review.moves), len(review.waiting)
        return ReviewProgress(done=done, total=done + left, moves=None if left else review.moves)

    async def _find(self, key: tuple[str, int], address: str | None) -> _Review:
        if address and key not in self._kept:
            await self._limits.spend(REVIEWS, address)
        review = self._kept.setdefault(key, _Review())
        self._kept.move_to_end(key)
        if len(self._kept) > _KEPT:
            self._kept.popitem(last=False)
        return review


def _key(record: AnyRecord, seat: int) -> tuple[str, int]:
    return record.model_dump_json(include=_DECISIVE_FIELDS), seat
