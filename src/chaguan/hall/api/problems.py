"""Every refusal over HTTP is a `Problem`, with a fitting status."""

from fastapi import FastAPI, Request
from fastapi.exceptions import RequestValidationError
from pydantic import ValidationError
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect
from starlette.responses import Response

from chaguan.core.checks import MAX_DOCUMENT_BYTES
from chaguan.core.errors import ChaguanError, Reason
from chaguan.hall.circles.errors import CircleRefusal
from chaguan.hall.common.errors import Refusal
from chaguan.hall.common.messages import Problem
from chaguan.hall.contests.errors import ContestRefusal
from chaguan.hall.door.errors import DoorRefusal
from chaguan.hall.pads.errors import PadRefusal
from chaguan.hall.puzzles.errors import PuzzleRefusal
from chaguan.hall.recovery.errors import RecoveryRefusal
from chaguan.hall.results.errors import ResultsRefusal
from chaguan.hall.rule_sets.errors import RuleSetRefusal
from chaguan.hall.talk.errors import TalkRefusal

_STATUSES: dict[int, tuple[Reason, ...]] = {
    401: (Refusal.NO_SESSION,),
    403: (
        Refusal.NOT_OPEN,
        Refusal.FOREIGN_ORIGIN,
        Refusal.WRONG_PASSWORD,
        Refusal.NOT_YOUR_PASSWORD,
        DoorRefusal.NOT_INVITED,
        DoorRefusal.REMOVED,
        DoorRefusal.BANNED,
        DoorRefusal.NOT_HOST,
        PadRefusal.READ_ONLY,
        CircleRefusal.NOT_MEMBER,
        CircleRefusal.PENDING,
        CircleRefusal.REMOVED,
        CircleRefusal.NOT_MANAGER,
        CircleRefusal.NOT_OWNER,
        ContestRefusal.NOT_DIRECTOR,
        PuzzleRefusal.UNANSWERED,
        Refusal.SEALED,
        Refusal.NO_AIDS,
    ),
    404: (
        Refusal.NOT_FOUND,
        Refusal.NO_SUCH_TABLE,
        Refusal.NO_SUCH_CODE,
        Refusal.NO_SUCH_HAND,
        Refusal.NO_SUCH_CLIP,
        DoorRefusal.NO_SUCH_PERSON,
        RecoveryRefusal.DEAD_LINK,
        PuzzleRefusal.NO_SUCH_PUZZLE,
        PadRefusal.NO_SUCH_PAD,
        PadRefusal.NO_SUCH_HAND,
        CircleRefusal.NO_SUCH_LINK,
        CircleRefusal.NO_SUCH_MEMBER,
        ContestRefusal.NO_SUCH_CONTEST,
        ContestRefusal.NO_SUCH_LINK,
        ContestRefusal.NO_SUCH_ENTRANT,
        ContestRefusal.NO_SUCH_ROUND,
        ContestRefusal.NO_SUCH_RESULT,
    ),
    405: (Refusal.WRONG_METHOD,),
    409: (
        Refusal.USERNAME_TAKEN,
        Refusal.ALREADY_REGISTERED,
        Refusal.TOO_MANY_TABLES,
        Refusal.ADDRESS_FULL,
        RecoveryRefusal.STILL_HERE,
        RecoveryRefusal.SOMEONE_ELSE,
        PadRefusal.CHANGED,
        PadRefusal.ALREADY_ENTERED,
        PadRefusal.STARTED,
        ResultsRefusal.IN_ANOTHER_CIRCLE,
        RuleSetRefusal.NAME_TAKEN,
        RuleSetRefusal.TOO_MANY,
        TalkRefusal.TOO_MANY_PHRASES,
        CircleRefusal.CHANGED,
        CircleRefusal.FULL,
        CircleRefusal.TOO_MANY_PENDING,
        CircleRefusal.TOO_MANY_CIRCLES,
        CircleRefusal.TOO_MANY_TABLES,
        ContestRefusal.CHANGED,
        ContestRefusal.NAME_LISTED,
        ContestRefusal.CLAIMED,
        ContestRefusal.STILL_PLAYING,
        ContestRefusal.STALE_DRAW,
    ),
    413: (Refusal.TOO_LARGE,),
    429: (Refusal.TOO_OFTEN,),
    503: (
        Refusal.HALL_FULL,
        Refusal.TOO_MANY_SOCKETS,
        Refusal.STORAGE,
        Refusal.UNAVAILABLE,
        Refusal.INTERNAL,
    ),
}
_STATUS_OF = {reason: status for status, reasons in _STATUSES.items() for reason in reasons}
_DETAIL_LENGTH = 200


def response_to(error: ChaguanError) -> Response:
    status = _STATUS_OF.get(error.reason, 422)
    wait = {"Retry-After": str(error.arguments["seconds"])} if status == 429 else None
    return Response(Problem.of(error).model_dump_json(), status, wait, "application/json")


def malformed(error: ValidationError | RequestValidationError) -> ChaguanError:
    first = error.errors()[0]
    place = ".".join(map(str, first["loc"]))
    detail = f"{place}: {first['msg']}" if place else first["msg"]
    return ChaguanError(Refusal.BAD_REQUEST, detail=detail[:_DETAIL_LENGTH])


def too_large() -> ChaguanError:
    return ChaguanError(Refusal.TOO_LARGE, limit=MAX_DOCUMENT_BYTES)


def handle_problems(app: FastAPI) -> None:
    for kind in ChaguanError, RequestValidationError, HTTPException, ClientDisconnect:
        app.add_exception_handler(kind, _handle)


async def _handle(_request: Request, error: Exception) -> Response:
    match error:
        case ChaguanError():
            return response_to(error)
        case RequestValidationError():
            return response_to(malformed(error))
        case HTTPException(__cause__=ChaguanError() as cause):  # raised in reading the body
            return response_to(cause)
        case HTTPException(status_code=413):
            return response_to(too_large())
        case HTTPException(status_code=404 | 405 as status, headers=headers):
            response = response_to(ChaguanError(_STATUSES[status][0]))
            response.headers.update(headers or {})
            return response
    return response_to(ChaguanError(Refusal.BAD_REQUEST, detail="the body cannot be read"))
