"""Replays and reviews, of the hall's finished hands and of records that people bring."""

from asyncio import to_thread
from typing import Annotated

from fastapi import APIRouter, Depends, Query, Request

from chaguan.core.game import SEATS
from chaguan.hall.api.dependencies import GIVES_ADVICE, Address, CallerIfAny, TheHall
from chaguan.hall.common.limits import Limit
from chaguan.hall.common.messages import Key
from chaguan.hall.points import queries as point_queries
from chaguan.hall.points.queries import seat_in
from chaguan.hall.study.explanations import ExplainedOption, Question, answer
from chaguan.hall.study.messages import Replay, ReviewProgress
from chaguan.hall.study.replays import AnyRecord, read_record, replay_of

router = APIRouter(prefix="/api", tags=["replays"])

REPLAYS = Limit("replays", 600, 10)  # an address
EXPLANATIONS = Limit("explanations", 1200, 10)  # an address

_TAKES_A_RECORD = {
    "requestBody": {
        "required": True,
        "description": "A record, as it was downloaded or as `game.record()` gives it.",
        "content": {
            "application/json": {"schema": {"type": "object", "additionalProperties": True}}
        },
    }
}


async def _uploaded(request: Request) -> AnyRecord:
    return read_record(await request.body())


async def _count_replay(hall: TheHall, address: Address) -> None:
    await hall.limits.spend(REPLAYS, address)


async def _count_explanation(hall: TheHall, address: Address) -> None:
    await hall.limits.spend(EXPLANATIONS, address)


Asked = Annotated[Question, Query()]
Uploaded = Annotated[AnyRecord, Depends(_uploaded)]
Seat = Annotated[int, Query(ge=0, lt=SEATS)]


@router.get("/hands/{id}/replay", dependencies=[Depends(_count_replay)])
async def replay_hand(id: Key, hall: TheHall, session: CallerIfAny) -> Replay:
    """A hand has an id only once it is over."""
    record = await hall.database.read(point_queries.record, id)
    seat = await hall.database.read(seat_in, id, session.user.id) if session else None
    return await to_thread(replay_of, record, seat)


@router.post("/replays", dependencies=[Depends(_count_replay)], openapi_extra=_TAKES_A_RECORD)
async def replay_record(record: Uploaded) -> Replay:
    """The record must be of a finished hand. It is not stored."""
    return await to_thread(replay_of, record)


@router.get("/hands/{id}/review")
async def review_hand(id: Key, seat: Seat, hall: TheHall, address: Address) -> ReviewProgress:
    record = await hall.database.read(point_queries.record, id)
    return await hall.reviews.advance_hand(id, record, seat, address)


@router.post("/reviews", dependencies=GIVES_ADVICE, openapi_extra=_TAKES_A_RECORD)
async def review_record(
    record: Uploaded, seat: Seat, hall: TheHall, address: Address
) -> ReviewProgress:
    return await hall.reviews.advance(record, seat, address)


@router.get("/hands/{id}/options", dependencies=[Depends(_count_explanation)])
async def explain_hand(id: Key, question: Asked, hall: TheHall) -> list[ExplainedOption]:
    record = await hall.database.read(point_queries.record, id)
    return await hall.bot_pool.run_in_background(answer, record, question)


@router.post(
    "/reviews/options",
    dependencies=[*GIVES_ADVICE, Depends(_count_explanation)],
    openapi_extra=_TAKES_A_RECORD,
)
async def explain_record(record: Uploaded, question: Asked, hall: TheHall) -> list[ExplainedOption]:
    return await hall.bot_pool.run_in_background(answer, record, question)
