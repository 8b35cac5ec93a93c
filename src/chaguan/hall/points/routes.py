"""Finished hands, and the points (积分) that came of them."""

from typing import Annotated

from fastapi import APIRouter, Query

from chaguan.core.registry import NAMES, game_class
from chaguan.hall.api.dependencies import OPEN_HALL_ONLY, Caller, CallerIfAny, TheHall
from chaguan.hall.common.messages import Key, Word
from chaguan.hall.points import history, messages, queries

router = APIRouter(prefix="/api", tags=["points"])

Before = Annotated[float | None, Query(allow_inf_nan=False)]


@router.get("/me/hands")
async def own_hands(
    hall: TheHall,
    session: Caller,
    game: Word | None = None,
    match: Annotated[Key | None, Query(description="Only the hands of this match.")] = None,
    before: Before = None,
    limit: Annotated[int, Query(ge=1, le=100)] = 20,
) -> list[messages.PastHand]:
    """The caller's finished hands, the latest first."""
    games, user_id = _games(game), session.user.id
    return await hall.database.read(history.past_hands, user_id, games, before, limit, match)


@router.get("/me/matches")
async def own_matches(
    hall: TheHall,
    session: Caller,
    game: Word | None = None,
    before: Before = None,
    limit: Annotated[int, Query(ge=1, le=20)] = 10,
) -> list[messages.PastMatch]:
    """The same hands, added up by match."""
    games, user_id = _games(game), session.user.id
    return await hall.database.read(history.past_matches, user_id, games, before, limit)


@router.get("/me/statistics")
async def own_statistics(hall: TheHall, session: Caller) -> list[messages.Statistics]:
    return await hall.database.read(queries.statistics, session.user.id, NAMES)


@router.get("/leaderboard/{game}", dependencies=OPEN_HALL_ONLY)
async def leaderboard(game: Word, hall: TheHall, session: CallerIfAny) -> list[messages.Standing]:
    """The leaders over quick matches among four people."""
    user_id = session.user.id if session else None
    return await hall.database.read(queries.leaderboard, game_class(game).name, user_id)


@router.get("/hands/{id}")
async def hand_record(id: Key, hall: TheHall) -> messages.HallRecord:
    """A finished hand, for anyone to whom one of its players has given the id."""
    return await hall.database.read(queries.record, id)


def _games(game: str | None) -> tuple[str, ...]:
    return NAMES if game is None else (game_class(game).name,)
