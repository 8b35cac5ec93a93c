"""The reviews that are under way or lately finished.

Each decision is judged by itself, on the threads that give way to live tables. The review of one of
the hall's own hands is then stored, and that of a record that somebody brought stays in memory.
"""

import asyncio
import time
from collections import OrderedDict
from contextlib import suppress

from chaguan.bots.review import Decision, ReviewedMove, decisions, judge
from chaguan.core.cores import usable_cores
from chaguan.hall.common.bot_pool import BotPool
from chaguan.hall.common.limits import Limit, Limits
from chaguan.hall.store.database import Database, StorageFailure
from chaguan.hall.study import queries
from chaguan.hall.study.messages import ReviewProgress
from chaguan.hall.study.replays import AnyRecord

REVIEWS = Limit("reviews", 240, 10)  # an address; one that is kept is not counted again

_KEPT = 500
_SECONDS_A_REQUEST = 0.25
_READERS_THREADS = max(1, usable_cores() - 1)  # all of the pool's, where somebody is waiting
_DECISIVE_FIELDS = {"game", "rules", "deal", "actions", "stake"}


class _Review:
    """One seat's, worked on a moment at a time. Those who ask together share the moment."""

    def __init__(self, bot_pool: BotPool, record: AnyRecord, seat: int) -> None:
        self._run = bot_pool.run_in_background
        self._record, self._seat = record, seat
        self._waiting: dict[int, Decision] | None = None  # by number
        self._moves: dict[int, ReviewedMove] = {}
        self._moment: asyncio.Task[None] | None = None

    def progress(self) -> ReviewProgress:
        done, left = len(self._moves), len(self._waiting or ())
        moves = None if left else tuple(move for _, move in sorted(self._moves.items()))
        return ReviewProgress(done=done, total=done + left, moves=moves)

    def work(self, threads: int) -> asyncio.Task[None]:
        if self._moment is None or self._moment.done():
            self._moment = asyncio.create_task(self._judge_some(threads))
        return self._moment

    async def _judge_some(self, threads: int) -> None:
        deadline = time.monotonic() + _SECONDS_A_REQUEST
        if self._waiting is None:
            asked = await self._run(decisions, self._record.model_dump(), self._seat)
            self._waiting = {decision.number: decision for decision in asked}
        waiting, unclaimed = self._waiting, iter([*self._waiting.values()])

        async def judge_in_turn() -> None:
            for decision in unclaimed:
                self._moves[decision.number] = await self._run(judge, decision)
                waiting.pop(decision.number, None)
                if time.monotonic() >= deadline:
                    return

        await asyncio.gather(*(judge_in_turn() for _ in range(threads)))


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
        review = await self._find(record, seat, address)
        threads = _READERS_THREADS if address else 1
        await asyncio.shield(review.work(threads))
        progress = review.progress()
        if address and progress.moves is None:
            review.work(threads)  # while this answer and the next request are on their way
        return progress

    async def _find(self, record: AnyRecord, seat: int, address: str | None) -> _Review:
        if (key := _key(record, seat)) not in self._kept and address:
            await self._limits.spend(REVIEWS, address)
        review = self._kept.setdefault(key, _Review(self._bot_pool, record, seat))
        self._kept.move_to_end(key)
        if len(self._kept) > _KEPT:
            self._kept.popitem(last=False)
        return review


def _key(record: AnyRecord, seat: int) -> tuple[str, int]:
    return record.model_dump_json(include=_DECISIVE_FIELDS), seat
