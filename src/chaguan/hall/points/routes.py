"""Finished hands, and the points (积分) that came of them."""

from typing import Annotated

from fastapi import APIRouter, Query

from chaguan.core.registry import NAMES, game_class
from chaguan.hall.api.dependencies import Caller, CallerIfAny, TheHall
from chaguan.hall.common.messages import Key, Word
from chaguan.hall.points import messages, queries

router = APIRouter(prefix="/api", tags=["points"])


@router.get("/me/hands")
async def own_hands(
    hall: TheHall,
    session: Caller,
    game: Word | None = None,
    before: Annotated[float | None, Query(allow_inf_nan=False)] = None,
    limit: Annotated[int, Query(ge=1, le=100)] = 20,
) -> list[messages.PastHand]:
    """The caller's finished hands, the latest first."""
    games = NAMES if game is None else [game_class(game).name]
    return await hall.database.read(queries.past_hands, session.user.id, games, before, limit)


@router.get("/me/statistics")
async def own_statistics(hall: TheHall, session: Caller) -> list[messages.Statistics]:
    return await hall.database.read(queries.statistics, session.user.id, NAMES)


@router.get("/leaderboard/{game}")
async def leaderboard(game: Word, hall: TheHall, session: CallerIfAny) -> list[messages.Standing]:
    """The leaders over hands among four people, each hand counted at a stake of 1."""
    user_id = session.user.id if session else None
    return await hall.database.read(queries.leaderboard, game_class(game).name, user_id)


@router.get("/hands/{id}")
async def hand_record(id: Key, hall: TheHall) -> messages.HallRecord:
    """A finished hand, for anyone to whom one of its players has given the id."""
    return await hall.database.read(queries.record, id)
