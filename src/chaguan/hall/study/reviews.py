"""The reviews that are under way or lately finished.

A review moves only while somebody is asking for it, one decision at a time, on the threads that
give way to live tables.
"""

import asyncio
import time
from collections import OrderedDict, deque
from dataclasses import dataclass, field

from chaguan.bots.review import Decision, ReviewedMove, decisions, judge
from chaguan.hall.common.bot_pool import BotPool
from chaguan.hall.common.limits import Limit, Limits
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
    def __init__(self, bot_pool: BotPool, limits: Limits) -> None:
        self._bot_pool = bot_pool
        self._limits = limits
        self._kept: OrderedDict[tuple[str, int], _Review] = OrderedDict()

    async def advance(self, record: AnyRecord, seat: int, address: str) -> ReviewProgress:
        """Work on one seat's review for a moment, and say how far it has come."""
        deadline = time.monotonic() + _SECONDS_A_REQUEST
        review = await self._find((record.model_dump_json(include=_DECISIVE_FIELDS), seat), address)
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

    async def _find(self, key: tuple[str, int], address: str) -> _Review:
        if key not in self._kept:
            await self._limits.spend(REVIEWS, address)
        review = self._kept.setdefault(key, _Review())
        self._kept.move_to_end(key)
        if len(self._kept) > _KEPT:
            self._kept.popitem(last=False)
        return review
